// The arguments of `grundy`. A range or a file may stand for several summands, each to be taken in turn.

import { existsSync } from 'node:fs';
import { grundyQuestionOf, isKayles, type Summand } from '../../impartial/grundy/question.js';
import type { Kayles } from '../../impartial/kayles/shape.js';
import { fileOfBoard } from '../../io/readers/board-files.js';
import { MAX_GRAPH_BYTES, readGraphs } from '../../io/readers/graphs/read.js';
import { InputError } from '../../trusted/base/errors.js';
import { didYouMean, quote } from '../../trusted/base/text.js';
import { KINDS } from '../../trusted/boards/kinds.js';
import { type BoardSize, boardName } from '../../trusted/boards/size.js';
import { placementOf } from '../../trusted/impartial/question.js';
import { requireOneSize } from '../../trusted/placement/refusals.js';
import { readGame } from './inputs.js';
import { readPositions } from './positions.js';
import { nameOf, type Run } from './run.js';
import { isSize, readSizes, sidesOf } from './sizes.js';

export const SUMMAND_FORMS = 'nim:3,5, arc-kayles:GRAPH, node-kayles:GRAPH, GAME:SIZE or GAME:FILE';

interface Choice {
  label: string;
  summand: Summand;
  /** The number that runs through a range, if just one does. */
  n?: number;
}

export type Choices = Iterable<Choice> & { length: number };

/** A named board and a file of positions on it, as in torus:4:board.txt. */
const SIZE_AND_FILE = /^((?:[a-z]+:)*\d+(?:[x×]\d+)*):(.+)$/is;

export async function readSummand(run: Run, word: string): Promise<Choices> {
  // A Windows drive letter is part of a rules file's name.
  const [, name, rest] = /^((?:[A-Za-z]:[\\/])?[^:]+):(.+)$/s.exec(word) ?? [];
  if (!name) throw new InputError(`${quote(word)} is not a summand; write ${SUMMAND_FORMS}`);
  if (name === 'nim')
    return [{ label: word, summand: { game: 'nim', heaps: rest.split(',').map(heapSize) } }];
  if (isKayles(name)) return readKayles(run, name, rest);
  const game = await readGame(run, name, ['nim', 'arc-kayles', 'node-kayles']);
  if (isSize(rest)) {
    const choices = await onBoards(run, name, rest, (size) => placementOf({ game, size }));
    if (choices.length > 1) requireOneSize(game);
    return choices;
  }
  const { size, boards } = await readPositions(run, SIZE_AND_FILE.exec(rest)?.slice(1) ?? [rest], 'grundy');
  return boards.map((board, i) => ({
    label: numbered(word, i, boards.length),
    summand: placementOf({ game, size, board }),
  }));
}

function heapSize(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InputError(`${quote(text)} is not a heap: write whole numbers below 2^53, as in nim:3,5`);
}

function numbered(word: string, index: number, count: number): string {
  return count > 1 ? `${word} #${index + 1}` : word;
}

async function readKayles(run: Run, game: Kayles, word: string): Promise<Choices> {
  const summandOn = (graph: BoardSize): Summand =>
    grundyQuestionOf({ summands: [{ game, graph }] }).summands[0];
  // These are the graphs with no vertex, which are no boards.
  if (/^(path|complete):0$/.test(word)) return [{ label: `${game}:${word}`, summand: summandOn(word) }];
  const [, grid] = /^grid:(.*)$/s.exec(word) ?? [];
  if (grid !== undefined) return onBoards(run, `${game}:grid`, grid, summandOn);
  if (isSize(word)) return onBoards(run, game, word, summandOn);
  const hint =
    word.includes(':') && didYouMean(word.split(':')[0], [...Object.keys(KINDS), 'grid', 'mask', 'graph']);
  if (hint && !existsSync(word)) throw new InputError(`there is no graph or file ${quote(word)}${hint}`);
  return graphsIn(game, word, await run.read(word, MAX_GRAPH_BYTES));
}

/** A summand for each board that `word` stands for. Each is made when its turn comes. */
async function onBoards(
  run: Run,
  game: string,
  word: string,
  summandOn: (size: BoardSize) => Summand,
): Promise<Choices> {
  const { sizes } = await readSizes(run, word);
  // If a size of a range is refused, then nearly always so is one of its ends.
  for (const size of new Set([sizes[0], sizes[sizes.length - 1]])) summandOn(size);
  const runs = word.split(/[x×]/i).flatMap((part, axis) => (/\d\.\.\d/.test(part) ? axis : []));
  const isNamed = fileOfBoard(word) === null;
  return {
    length: sizes.length,
    *[Symbol.iterator]() {
      for (const [i, size] of sizes.entries()) {
        const label = `${game}:${isNamed ? boardName(size) : numbered(word, i, sizes.length)}`;
        yield {
          label,
          summand: summandOn(size),
          n: isNamed && runs.length === 1 ? sidesOf(size)[runs[0]] : undefined,
        };
      }
    },
  };
}

/** The file is read twice, so that every fault shows before any search and only one graph is held at a time. */
function graphsIn(game: Kayles, file: string, bytes: Uint8Array): Choices {
  let length = 0;
  for (const _ of readGraphs(bytes, nameOf(file))) length++;
  return {
    length,
    *[Symbol.iterator]() {
      let index = 0;
      for (const graph of readGraphs(bytes, nameOf(file))) {
        yield { label: numbered(`${game}:${file}`, index++, length), summand: { game, graph } };
      }
    },
  };
}
