import { cellAt, indexOf, type Size, sizeName } from '../../trusted/base/board.js';
import { plural } from '../../trusted/base/text.js';
import { cellsOf } from '../../trusted/boards/geometry.js';
import type { Game } from '../../trusted/placement/games.js';

/** A warning, if the rules only list sets and some cell lies in none. The answer is right, but the size may be a slip. */
export function idleCells(rules: Game, size: Size): string[] {
  if (typeof rules === 'string' || 'steps' in rules) return [];
  if (rules.shapes || rules.collinear || rules.subgraphs || rules.size) return [];
  const used = new Set(rules.winningSets?.flat().map((cell) => indexOf(size, cell)));
  const idle = cellsOf(size).filter((cell) => !used.has(cell));
  if (idle.length === 0) return [];
  return [
    `On ${sizeName(size)}, ${plural(idle.length, 'cell lies', 'cells lie')} in no winning set, such as [${cellAt(size, idle[0]).join(', ')}]. If that is meant, state the "size" in the rules.`,
  ];
}
