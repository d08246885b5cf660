// The boards that are named by a file: mask:FILE, graph:FILE and edges:graph:FILE. A question embeds what the file holds.

import { resolve } from 'node:path';
import { InputError } from '../../trusted/base/errors.js';
import { readLimited } from '../../trusted/base/files.js';
import { type BoardSize, boardSizeOf } from '../../trusted/boards/size.js';
import { MAX_GRAPH_BYTES, readGraphs } from './graphs/read.js';
import { readMasks } from './mask.js';

export const MAX_BOARD_FILE_BYTES = MAX_GRAPH_BYTES;
const MAX_BOARDS = 100_000;

const NAMED_FILE = /^(mask|graph|edges:graph):(.+)$/is;

/** Null if the word names no file. */
export function fileOfBoard(word: string): string | null {
  return NAMED_FILE.exec(word)?.[2] ?? null;
}

/** A board for each mask or graph in the file that `word` names. `file` is its name in messages. */
export function readBoardSizes(word: string, input: Uint8Array | string, file?: string): BoardSize[] {
  const kind = NAMED_FILE.exec(word)?.[1].toLowerCase();
  if (kind === 'mask') return readMasks(input, file).map((mask) => boardSizeOf({ mask }));
  const sizes: BoardSize[] = [];
  for (const graph of readGraphs(input, file)) {
    if (sizes.push(kind === 'graph' ? { graph } : { edges: graph }) > MAX_BOARDS)
      throw new InputError(`the file is past the limit of ${MAX_BOARDS} boards`, { file });
  }
  return sizes;
}

/** The query, with the file's board in place of a `size` that names a file. A path is taken from `folder`. */
export function withBoardFile<Query>(query: Query, folder = '.'): Query {
  const { size } = Object(query);
  const file = typeof size === 'string' && fileOfBoard(size);
  if (!file) return query;
  const sizes = readBoardSizes(size, readLimited(resolve(folder, file), MAX_BOARD_FILE_BYTES), file);
  if (sizes.length > 1)
    throw new InputError(`a query is about one board, and this file has ${sizes.length}`, { file });
  return { ...query, size: sizes[0] };
}
