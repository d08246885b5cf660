// What a pattern can be claimed to be, and what its boundary must look like for the claim to make sense.

import { InputError } from '../base/errors.js';
import { cellName, cellOf, marked, type Pattern } from './pattern.js';

const straight = (height: number): number[] => Array.from({ length: height }, () => 0);

/** `boundary` is the column of the `+` in each row, from row 1 up. */
export const KINDS = {
  template: { title: 'edge template', boundary: straight(0) },
  escape2: { title: '2nd-row ladder escape', boundary: straight(2) },
  escape3: { title: '3rd-row ladder escape', boundary: straight(3) },
  escape4: { title: '4th-row ladder escape', boundary: straight(4) },
  escape5: { title: '5th-row ladder escape', boundary: straight(5) },
  switchback24: { title: '2-to-4 switchback', boundary: straight(4) },
  switchback35: { title: '3-to-5 switchback', boundary: straight(5) },
  parallel24: { title: '2-4 parallel ladder escape', boundary: straight(4) },
  parallel35: { title: '3-5 parallel ladder escape', boundary: straight(5) },
  terraced: { title: 'terraced ladder escape', boundary: [0, 0, 1, 1] },
} as const;

export type Kind = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** The most cells in a pattern. This is far more than can be solved, unless most of them do not affect the game. */
export const MAX_CARRIER = 1000;

/** Throws unless `pattern`, whose lowest `+` is in column 0, can be asked about as `kind`. */
export function requireFit(pattern: Pattern, kind: Kind, file?: string): void {
  const fault = misfit(pattern, kind);
  if (fault) throw new InputError(fault, { file });
}

function misfit(pattern: Pattern, kind: Kind): string | null {
  const boundary = marked(pattern, '+');
  const fits = (other: Kind): boolean => {
    const columns: readonly number[] = KINDS[other].boundary;
    return (
      columns.length === boundary.length &&
      boundary.every(({ column, row }, at) => row === at + 1 && column === columns[at])
    );
  };
  const carrier = marked(pattern, '.RAV').length;
  if (carrier > MAX_CARRIER) return `the pattern has ${carrier} cells, past the limit of ${MAX_CARRIER}`;
  if (marked(pattern, '-').length > 0)
    return 'the pattern has a right boundary (-), so it is not complete; remove the - marks, or add a pattern on its right';
  if (!fits(kind)) {
    const list = (cells: string[]): string =>
      cells.length > 0 ? `+ at ${cells.slice(0, 8).join(' ')}` : 'no +';
    const wanted = list(KINDS[kind].boundary.map((column, at) => cellName([column, at + 1])));
    const others = KIND_NAMES.filter(fits).join(', ');
    const hint = others && `, which fits ${others}`;
    return `the boundary does not fit ${kind}: that needs ${wanted}, and the pattern has ${list(boundary.map(cellOf).map(cellName))}${hint}`;
  }
  const stray = pattern.find(({ column, row }) => column < boundary[row - 1]?.column);
  if (stray)
    return `the cell ${cellName(cellOf(stray))} lies left of the + in its row; ladders come from the left`;
  const [goal] = marked(pattern, 'A');
  if (kind === 'template')
    return goal ? null : 'the pattern has no stone to connect: mark one A, or with an up arrow';
  return goal
    ? `the ladder brings the stone to connect, so the A at ${cellName(cellOf(goal))} should be R`
    : null;
}
