// Every command, in the order of `--help`.

import type { Command } from 'commander';

interface Entry {
  group: string;
  summary: string;
  load: () => Promise<{ define(command: Command): void }>;
}

const entry = (group: string, summary: string, file: string): Entry => ({
  group,
  summary,
  load: () => import(`./commands/${file}.js`),
});

export const COMMANDS: Record<string, Entry> = {
  min: entry('Penults', 'the fewest tokens in a penult', 'optimum'),
  max: entry('Penults', 'the most tokens in a penult', 'optimum'),
  find: entry('Penults', 'one penult that meets the restrictions', 'find'),
  sizes: entry('Penults', 'every token count that occurs', 'sizes'),
  count: entry('Penults', 'how many penults there are', 'count'),
  list: entry('Penults', 'all the penults, as they are found', 'list'),
  construct: entry('Penults', 'a Tak penult of any size, with no solver', 'construct'),
  bounds: entry('Penults', 'the best known limits on the fewest tokens in Tak', 'bounds'),
  window: entry('Penults', 'the least weight that a Tak penult puts in a window', 'window'),
  verify: entry('Checking', 'what the rules say of a board, and why', 'verify'),
  check: entry('Checking', 'whether a certificate or a proof holds', 'check'),
  run: entry('Checking', 'solve instance files again, and compare with their answers', 'run'),
  winner: entry('Other games', 'who wins a placement game, and how', 'winner'),
  grundy: entry('Other games', 'the Sprague-Grundy value of a sum of games', 'grundy'),
  rooks: entry('Other games', 'rook placements on crossword grids', 'rooks'),
  hex: entry('Other games', 'Hex edge templates and ladder escapes', 'hex'),
  draw: entry('With other tools', 'a picture of a board, a window, a crossword or a Hex pattern', 'draw'),
  encode: entry('With other tools', "a question's formula, for another solver", 'encode'),
  decode: entry('With other tools', "another solver's answer, as a verified board", 'decode'),
  worker: entry('With other tools', "solve cubes for another machine's search", 'worker'),
};
