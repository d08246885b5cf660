// `[SIZE] FILE`: positions, and the board that they are on.

import { MAX_BOARD_BYTES, readBoards } from '../../io/readers/boards.js';
import type { Board } from '../../trusted/base/board.js';
import { InputError } from '../../trusted/base/errors.js';
import { decodeText } from '../../trusted/base/text.js';
import { KINDS } from '../../trusted/boards/kinds.js';
import { type BoardSize, boardSizeOf, isRectangle } from '../../trusted/boards/size.js';
import { nameOf, type Run } from './run.js';
import { ONE_SIZE_HELP, readSize } from './sizes.js';

export const POSITION_SIZE_HELP = `the board, if it is not a plain rectangle: ${ONE_SIZE_HELP.replace(/.*such as /, '')}`;

/** How Penult's sentences name a board that is not a plain rectangle. */
const NAMED = new RegExp(
  String.raw`\bon (?:((?:edges:)?(?:${Object.keys(KINDS).join('|')}):[\dx]+|\d+x\d+x[\dx]+)|the (?:mask|vertices|edges) )`,
  'g',
);

/** `words` are a file, or a size and a file. Without a size, each position is on a rectangle, unless the file says otherwise. */
export async function readPositions(
  run: Run,
  words: string[],
  command: string,
): Promise<{ size?: BoardSize; boards: Board[] }> {
  const given = words.length > 1 ? await readSize(run, words[0], command) : undefined;
  const path = words[words.length - 1];
  const [bytes, file] = [await run.read(path, MAX_BOARD_BYTES), nameOf(path)];
  const size = given ?? sizeStatedIn(decodeText(bytes, file), file);
  return { size, boards: readBoards(bytes, file, { size }) };
}

/** A position on a torus looks like one on a rectangle, so what a saved result says of its board must be heeded. */
function sizeStatedIn(text: string, file: string): BoardSize | undefined {
  const stated = /^\s*[[{]/.test(text)
    ? sizesInJson(text)
    : Array.from(text.matchAll(NAMED), ([, name]) => name);
  if (stated.length === 0) return undefined;
  if (stated[0] !== undefined && new Set(stated.map((size) => JSON.stringify(size))).size === 1)
    return boardSizeOf(stated[0]);
  throw new InputError('these positions are not on a plain rectangle; name their board before the file', {
    file,
  });
}

/** What is not JSON is left for the reader of boards to refuse. */
function sizesInJson(text: string): unknown[] {
  const parsed = (json: string): unknown[] => {
    try {
      return [JSON.parse(json)].flat();
    } catch {
      return [];
    }
  };
  const whole = parsed(text);
  return (whole.length > 0 ? whole : text.split('\n').flatMap(parsed))
    .map((value) => Object(Object(value).question ?? value).size)
    .filter((size) => size && typeof size !== 'number' && !isRectangle(size));
}
