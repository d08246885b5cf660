// A valid pattern is minimal when no single weakening leaves it valid.

import { anchor, cellName, cellOf, type MarkedCell, markAt, marked, type Pattern } from './pattern.js';

export interface Change {
  /** `delete` takes a cell out of the carrier, `empty` takes away its stone. */
  action: 'delete' | 'empty' | 'move-boundary';
  /** Null for the boundary, which moves one column to the right. */
  cell: { column: number; row: number } | null;
}

export interface Weakening {
  change: Change;
  pattern: Pattern;
}

/** "delete (4,1)", "empty (1,2)" or "move the boundary right". */
export function changeName({ action, cell }: Change): string {
  return cell ? `${action} ${cellName([cell.column, cell.row])}` : 'move the boundary right';
}

export function weakenings(pattern: Pattern): Weakening[] {
  const changed = (action: 'delete' | 'empty', cell: MarkedCell): Weakening => {
    const rest = pattern.filter((other) => other !== cell);
    const change = { action, cell: { column: cell.column, row: cell.row } };
    return { change, pattern: action === 'delete' ? rest : [...rest, { ...cell, mark: '.' }] };
  };
  return [
    ...movedBoundary(pattern),
    ...marked(pattern, '.RV').map((cell) => changed('delete', cell)),
    ...marked(pattern, 'RV').map((cell) => changed('empty', cell)),
  ];
}

/** The boundary moves one column to the right, but only if all the cells there are empty. */
function movedBoundary(pattern: Pattern): Weakening[] {
  const boundary = marked(pattern, '+').map((cell) => ({ ...cell, column: cell.column + 1 }));
  if (boundary.length === 0 || boundary.some((cell) => markAt(pattern, cellOf(cell)) !== '.')) return [];
  const rest = pattern.filter((cell) => cell.mark !== '+' && !markAt(boundary, cellOf(cell)));
  return [{ change: { action: 'move-boundary', cell: null }, pattern: anchor([...boundary, ...rest]) }];
}
