// SIZE, as the commands take it: a board's name, in which any number may be a range, or a file of masks or graphs.

import { fileOfBoard, MAX_BOARD_FILE_BYTES, readBoardSizes } from '../../io/readers/board-files.js';
import { InputError } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';
import {
  type BoardSize,
  boardName,
  boardSizeOf,
  isRectangle,
  parseBoardName,
} from '../../trusted/boards/size.js';
import type { StripSize } from '../../trusted/strips/question.js';
import { nameOf, type Run } from './run.js';

export const ONE_SIZE_HELP =
  '7, 5x7 (rows x columns), or a board such as 3x3x3, torus:5, queen:8, hexagon:4, mask:FILE or graph:FILE';
export const SIZE_HELP = `${ONE_SIZE_HELP}; each number may be a range, as in 2..9 or 4..8x4..8`;

const MAX_SIZES = 4096;
const NUMBERS = /^((?:[a-z]+:)*)(\d+(?:\.\.\d+)?(?:[x×]\d+(?:\.\.\d+)?)*)$/i;
const STRIP = /^((?:[a-z]+:)*)(?:([\d.]+)[x×]n|n[x×]([\d.]+))$/i;

/** The boards that a word stands for. */
export interface Sizes {
  sizes: BoardSize[];
  /** Whether their answers make a table, as those of 7..7 do too. */
  isRange: boolean;
}

/** Whether the word names a board or a range of boards, which wins over a file of that name. */
export function isSize(word: string): boolean {
  return NUMBERS.test(word) || fileOfBoard(word) !== null;
}

export async function readSizes(run: Run, word: string): Promise<Sizes> {
  const file = fileOfBoard(word);
  if (file === null) return { sizes: parseSizes(word), isRange: word.includes('..') };
  const sizes = readBoardSizes(word, await run.read(file, MAX_BOARD_FILE_BYTES), nameOf(file));
  return { sizes, isRange: sizes.length > 1 };
}

/** `command` takes only one board. */
export async function readSize(run: Run, word: string, command: string): Promise<BoardSize> {
  const { sizes, isRange } = await readSizes(run, word);
  if (isRange) throw new InputError(`${command} takes one board, and ${quote(word)} is a range of them`);
  return sizes[0];
}

export function parseSizes(word: string): BoardSize[] {
  if (STRIP.test(word)) throw new InputError(`only min, max and count take a size such as ${quote(word)}`);
  const [, kind, numbers] = NUMBERS.exec(word) ?? [];
  if (!numbers) throw new InputError(`${quote(word)} is not a size; write ${SIZE_HELP}`);
  return combinations(numbers, word).map((sides) => boardSizeOf(`${kind}${sides.join('x')}`));
}

/** The strips that a word such as 5xn, nx5, 3..6xn or torus:3xn means; null for any other word. */
export function parseStrips(word: string): StripSize[] | null {
  const [, kind, rows, columns] = STRIP.exec(word) ?? [];
  if (!rows && !columns) return null;
  if (!NUMBERS.test(rows ?? columns))
    throw new InputError(`${quote(word)} is not a size; write 5xn, nx5 or 3..6xn`);
  return combinations(rows ?? columns, word).map(([width]) => {
    const sides: [number, 'n'] | ['n', number] = rows ? [width, 'n'] : ['n', width];
    return kind ? `${kind.toLowerCase()}${sides.join('x')}` : sides;
  });
}

/** Every choice of one number from each range of "2..4x3..9". The last changes fastest. */
function combinations(numbers: string, word: string): number[][] {
  const ranges = numbers.split(/[x×]/i).map((range) => {
    const [from, to = from] = range.split('..').map(Number);
    if (to < from) throw new InputError(`the range ${quote(word)} is empty; put the smaller number first`);
    if (from < 1) throw new InputError('each side of a board is 1 or more');
    return { from, length: to - from + 1 };
  });
  if (!(ranges.reduce((product, { length }) => product * length, 1) <= MAX_SIZES))
    throw new InputError(`a range is limited to ${MAX_SIZES} sizes`);
  return ranges.reduce(
    (chosen: number[][], { from, length }) =>
      chosen.flatMap((sides) => Array.from({ length }, (_, i) => [...sides, from + i])),
    [[]],
  );
}

/** The numbers in a board's name. A mask or a graph from a file has none. */
export function sidesOf(size: BoardSize): number[] {
  return isRectangle(size) ? size : typeof size === 'string' ? parseBoardName(size).sides : [];
}

/** A name for each board of a range. Those from a file are numbered, since their own names may be the same. */
export function namesOf(sizes: readonly BoardSize[]): string[] {
  const isNamed = sizes.every((size) => sidesOf(size).length > 0);
  return sizes.map((size, i) => (isNamed ? boardName(size) : `board ${i + 1}`));
}
