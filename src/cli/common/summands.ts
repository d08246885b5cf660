// The arguments of `grundy`. A range or a file may stand for several summands, each to be taken in turn.

import { existsSync } from 'node:fs';
import { isKayles, type Summand } from '../../impartial/grundy/question.js';
import type { Kayles } from '../../impartial/kayles/shape.js';
import { MAX_GRAPH_BYTES, readGraphs } from '../../io/readers/graphs/read.js';
import { idleCells } from '../../penults/doubts.js';
import { InputError } from '../../trusted/base/errors.js';
import { isGraphName, namedGraph } from '../../trusted/base/graph.js';
import { didYouMean, quote } from '../../trusted/base/text.js';
import { placementOf } from '../../trusted/impartial/question.js';
import { questionSize } from '../../trusted/placement/question.js';
import { isRange, isSize, parseSizes, readBoardFile, readGame } from './inputs.js';
import { nameOf, type Run } from './run.js';

export const SUMMAND_FORMS = 'nim:3,5, arc-kayles:GRAPH, node-kayles:GRAPH, GAME:SIZE or GAME:FILE';

interface Choice {
  label: string;
  summand: Summand;
  /** The number that runs through a range, if just one does. */
  n?: number;
}

export type Choices = Iterable<Choice> & { length: number };

export async function readSummand(run: Run, word: string): Promise<Choices> {
  // A Windows drive letter is part of a rules file's name.
  const [, name, rest] = /^((?:[A-Za-z]:[\\/])?[^:]+):(.+)$/s.exec(word) ?? [];
  if (!name) throw new InputError(`${quote(word)} is not a summand; write ${SUMMAND_FORMS}`);
  if (name === 'nim')
    return [{ label: word, summand: { game: 'nim', heaps: rest.split(',').map(heapSize) } }];
  if (isKayles(name)) {
    if (isGraphName(rest)) return namedGraphs(name, rest);
    const hint = rest.includes(':') && didYouMean(rest.split(':')[0], ['path', 'cycle', 'complete', 'grid']);
    if (hint && !existsSync(rest)) throw new InputError(`there is no graph or file ${quote(rest)}${hint}`);
    return graphsIn(name, rest, await run.read(rest, MAX_GRAPH_BYTES));
  }
  const game = await readGame(run, name, ['nim', 'arc-kayles', 'node-kayles']);
  if (isSize(rest)) {
    run.doubt(
      sizesIn(rest).flatMap(({ size }) => idleCells(game, questionSize(placementOf({ game, size })))),
    );
    return sizesIn(rest).map(({ size, n }) => ({
      label: `${name}:${size.join('x')}`,
      summand: placementOf({ game, size }),
      n,
    }));
  }
  return (await readBoardFile(run, rest)).map((board, i, all) => ({
    label: numbered(word, i, all.length),
    summand: placementOf({ game, board }),
  }));
}

function heapSize(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InputError(`${quote(text)} is not a heap: write whole numbers below 2^53, as in nim:3,5`);
}

function numbered(word: string, index: number, count: number): string {
  return count > 1 ? `${word} #${index + 1}` : word;
}

function sizesIn(word: string): { size: [number, number]; n?: number }[] {
  const ranges = word.split(/[x×]/i).map(isRange);
  const runs = ranges.filter(Boolean).length === 1;
  return parseSizes(word).map((size) => ({ size, n: runs ? size[ranges.indexOf(true)] : undefined }));
}

function namedGraphs(game: Kayles, name: string): Choice[] {
  const [family, sizes] = name.split(/:(.*)/s);
  const graphs =
    isRange(sizes) && (family === 'grid' || !/[x×]/i.test(sizes))
      ? sizesIn(sizes).map(({ size, n }) => ({
          graph: `${family}:${family === 'grid' ? size.join('x') : size[0]}`,
          n,
        }))
      : [{ graph: name, n: undefined }];
  // If a size of a range is refused, then so is one of its ends.
  if (graphs.length > 1) for (const { graph } of [graphs[0], ...graphs.slice(-1)]) namedGraph(graph);
  return graphs.map(({ graph, n }) => ({ label: `${game}:${graph}`, summand: { game, graph }, n }));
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
