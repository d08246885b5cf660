// The verifier of rook placements, and of the arguments that there is none or none larger.
// Each function returns what is wrong, or null.

import { type Cell, cellAt } from '../base/board.js';
import type { Word, Words } from './crossword.js';

/** Why a grid has no complete placement. */
export type Obstruction =
  /** Each rook is in one across word and one down word, so a complete placement needs as many of each. */
  | { kind: 'unequal'; across: number; down: number }
  /** `words` all run one way. Each needs its own crossing word, and `crossing` lists too few (Hall's condition). */
  | { kind: 'hall'; words: Word[]; crossing: Word[] };

export const cellName = (cell: Readonly<Cell>): string => `[${cell.join(', ')}]`;

const wordName = ({ direction, start }: Word): string => `the ${direction} word at ${cellName(start)}`;

/** A partial placement has at most one rook in each word, and a complete one exactly one. Both hold the given rooks. */
export function placementFault(
  words: Words,
  rooks: readonly Cell[],
  kind: 'partial' | 'complete',
): string | null {
  const rookIn = new Array<Cell | undefined>(words.total);
  for (const rook of rooks) {
    const cell = words.white(rook);
    if (cell < 0) return `the rook at ${cellName(rook)} is not on a white cell`;
    for (const word of [words.acrossAt[cell], words.downAt[cell]]) {
      const other = rookIn[word];
      if (other)
        return `the rooks at ${cellName(other)} and ${cellName(rook)} share ${wordName(words.describe(word))}`;
      rookIn[word] = rook;
    }
  }
  const lost = words.given.find((rook) => String(rookIn[words.acrossAt[words.white(rook)]]) !== String(rook));
  if (lost) return `the given rook at ${cellName(lost)} is missing`;
  const unmatched = kind === 'complete' ? rookIn.findIndex((rook) => !rook) : -1;
  return unmatched < 0 ? null : `${wordName(words.describe(unmatched))} has no rook`;
}

/** A cover holds every white cell that is not attacked. No two rooks share a word, so no placement has more rooks than a cover has words. */
export function coverFault(words: Words, cover: readonly Word[]): string | null {
  const chosen = numbersOf(words, cover);
  if (typeof chosen === 'string') return chosen;
  const missed = words.acrossAt.findIndex(
    (across, cell) =>
      across >= 0 && !words.attacked[cell] && !chosen.has(across) && !chosen.has(words.downAt[cell]),
  );
  return missed < 0 ? null : `the cell ${cellName(cellAt(words, missed))} is in no word of the cover`;
}

export function obstructionFault(words: Words, obstruction: Obstruction): string | null {
  if (obstruction.kind === 'unequal') {
    const holds = obstruction.across === words.across && obstruction.down === words.down;
    return holds && words.across !== words.down
      ? null
      : `the grid has ${words.across} across and ${words.down} down words`;
  }
  const [hallSet, crossing] = [numbersOf(words, obstruction.words), numbersOf(words, obstruction.crossing)];
  if (typeof hallSet === 'string') return hallSet;
  if (typeof crossing === 'string') return crossing;
  if (new Set(obstruction.words.map(({ direction }) => direction)).size > 1)
    return 'the words do not all run one way';
  const met = new Set(
    [...hallSet].flatMap((word) => words.cells(word).map((cell) => words.crossing(word, cell))),
  );
  const unlisted = [...met].find((word) => !crossing.has(word));
  if (unlisted !== undefined)
    return `${wordName(words.describe(unlisted))} crosses the words, and is not listed`;
  if (met.size < crossing.size) return 'a word that is listed as crossing the words does not';
  return crossing.size < hallSet.size ? null : 'the words do not outnumber those that cross them';
}

/** The words' numbers, or a message if one is not a word of the grid or is listed twice. */
function numbersOf(words: Words, listed: readonly Word[]): Set<number> | string {
  const numbers = new Set<number>();
  for (const word of listed) {
    const number = words.find(word);
    if (number < 0) return `${wordName(word)} of length ${word.length} is not a word of the grid`;
    if (numbers.has(number)) return `${wordName(word)} is listed twice`;
    numbers.add(number);
  }
  return numbers;
}
