// Every command, in the order of `--help`.

import type { Command } from 'commander';

interface Entry {
  group: string;
  summary: string;
  load: () => Promise<{ define(command: Command): void }>;
}

const entry = (group: string, summary: string, load: Entry['load']): Entry => ({ group, summary, load });

export const COMMANDS: Record<string, Entry> = {
  min: entry('Penults', 'the fewest tokens in a penult', () => import('./commands/optimum.js')),
  max: entry('Penults', 'the most tokens in a penult', () => import('./commands/optimum.js')),
  find: entry('Penults', 'one penult that meets the restrictions', () => import('./commands/find.js')),
  sizes: entry('Penults', 'every token count that occurs', () => import('./commands/sizes.js')),
  count: entry('Penults', 'how many penults there are', () => import('./commands/count.js')),
  list: entry('Penults', 'all the penults, as they are found', () => import('./commands/list.js')),
  construct: entry(
    'Penults',
    'a Tak penult of any size, with no solver',
    () => import('./commands/construct.js'),
  ),
  bounds: entry(
    'Penults',
    'the best known limits on the fewest tokens in Tak',
    () => import('./commands/bounds.js'),
  ),
  window: entry(
    'Penults',
    'the least weight that a Tak penult puts in a window',
    () => import('./commands/window.js'),
  ),
  verify: entry('Checking', 'what the rules say of a board, and why', () => import('./commands/verify.js')),
  check: entry('Checking', 'whether a certificate or a proof holds', () => import('./commands/check.js')),
  lean: entry('Checking', "a certificate's claim as a Lean theorem", () => import('./commands/lean.js')),
  run: entry(
    'Checking',
    'solve instance files again, and compare with their answers',
    () => import('./commands/run.js'),
  ),
  winner: entry('Other games', 'who wins a placement game, and how', () => import('./commands/winner.js')),
  grundy: entry(
    'Other games',
    'the Sprague-Grundy value of a sum of games',
    () => import('./commands/grundy.js'),
  ),
  rooks: entry('Other games', 'rook placements on crossword grids', () => import('./commands/rooks.js')),
  hex: entry('Other games', 'Hex edge templates and ladder escapes', () => import('./commands/hex.js')),
  draw: entry(
    'With other tools',
    'a picture of a board or a pattern, or any file from saved results',
    () => import('./commands/draw.js'),
  ),
  encode: entry(
    'With other tools',
    "a question's formula, for another solver",
    () => import('./commands/encode.js'),
  ),
  decode: entry(
    'With other tools',
    "another solver's answer, as a verified board",
    () => import('./commands/decode.js'),
  ),
  worker: entry(
    'With other tools',
    "solve cubes for another machine's search",
    () => import('./commands/worker.js'),
  ),
};
