// "Some position of this class has between `least` and `most` tokens", as a 0-1 program.
//
// A game of winning sets gets a flag for each set, which says that the set is tight (classes.ts). A flagged set lacks
// just `gap` cells and any other lacks more, so the solutions are exactly the positions of the class. A game of roads
// gets one row for each clause of its SAT encoding, whose argument carries over; that serves as a second opinion on
// small boards.

import { gridOf } from './boards.js';
import { CLASSES, type ClassRule } from './classes.js';
import { linearForm } from './conditions.js';
import type { Cut } from './formula/cnf.js';
import { type LinearModel, Program, sumOf, type Term } from './formula/linear.js';
import { gameOn, type Quota } from './games.js';
import type { Grid } from './grid.js';
import { candidatesFor, encodePenults, type PenultSpec, type PenultSubject } from './penults.js';
import { restrictionsOn } from './restrictions.js';
import { keepsQuotas, quotaKey } from './winning-sets.js';

/** A question's command and `tokens` say which way its objective points. */
export interface ProgramSpec extends PenultSpec {
  command?: string;
  tokens?: unknown;
}

export const PENULT_PROGRAM = { name: 'penult-programs', version: 1 };

/** Variable `row * columns + column`, named `x_row_column`, is 1 when that cell holds a token. */
export function encodePenultProgram(
  spec: ProgramSpec,
  subject: PenultSubject,
  cuts: readonly Cut[] = [],
): LinearModel {
  const program = new Program();
  const grid = gridOf(spec.size);
  const game = gameOn(spec.game, grid, spec);
  let branching: number[];
  // An exact program for `acyclic` is made from the clauses, since its rows would need cuts.
  if ('steps' in game || (subject.exact && spec.where?.some(({ form }) => form === 'acyclic'))) {
    const { clauses, names } = encodePenults(
      spec,
      { ...subject, tokens: [0, grid.cells.length], version: undefined },
      cuts,
    );
    program.clauses(clauses, names);
    branching = grid.fromCentre();
  } else {
    for (const cell of grid.cells) program.variable(`x${grid.name(cell)}`);
    for (const hole of grid.holes) program.row(sumOf([hole]), '<=', 0);
    const flags = flagTightSets(program, grid, game, CLASSES[spec.class ?? 'penult']);
    const restrictions = restrictionsOn(grid, spec, subject);
    restrictions.rows(program, cuts);
    const symmetries = subject.symmetryBreaking ? candidatesFor(spec, grid, game, subject) : [];
    for (const image of symmetries.filter(keepsQuotas(game.quotas)).filter(restrictions.keptBy))
      order(program, game.quotas, flags, image);
    branching = flags;
  }

  const tokens = sumOf(grid.cells);
  const [least, most] = subject.tokens;
  const wanted = [spec.tokens, spec.command].find((word) => word === 'min' || word === 'max');
  if (spec.score && subject.score) {
    program.row(tokens, '>=', least);
    program.row(tokens, '<=', most);
    const { terms, constant } = linearForm(grid, spec.score);
    const sense = spec.command === 'min' ? 'min' : 'max';
    program.optimise(sense, terms, subject.score[sense === 'min' ? 1 : 0] - constant);
  } else if (wanted ? wanted === 'min' : least === 0 && most < grid.cells.length) {
    if (least > 0) program.row(tokens, '>=', least);
    program.optimise('min', tokens, most);
  } else {
    if (most < grid.cells.length) program.row(tokens, '<=', most);
    program.optimise('max', tokens, least);
  }
  return program.model(PENULT_PROGRAM, branching);
}

/** Returns the flags. A class that asks for no tight set has none. */
function flagTightSets(
  program: Program,
  grid: Grid,
  { quotas, removal }: { quotas: Quota[]; removal: boolean },
  { gap, tight }: ClassRule,
): number[] {
  // What a quota lacks is `constant` plus `terms`: a cell is filled when x is 0 under removal, and otherwise 1.
  const lack = ({ cells, need }: Quota): { terms: Term[]; constant: number } => ({
    terms: sumOf(cells, removal ? 1 : -1),
    constant: removal ? need - cells.length : need,
  });
  if (tight === null) {
    if (gap > 0) for (const { terms, constant } of quotas.map(lack)) program.row(terms, '>=', gap - constant);
    return [];
  }
  const flagsAt: number[][] = grid.cells.map(() => []);
  const flags = quotas.map((quota, i) => {
    const flag = program.variable(`tight_${i}`);
    const { terms, constant } = lack(quota);
    // Once play has ended, a line may hold more than it needs.
    const spare = gap === 0 ? quota.cells.length - quota.need : 0;
    program.row([...terms, [flag, 1 + spare]], '>=', gap + 1 - constant);
    program.row([...terms, [flag, quota.need - gap]], '<=', quota.need - constant);
    for (const cell of quota.cells) flagsAt[cell].push(flag);
    return flag;
  });
  if (tight === 'some') program.row(sumOf(flags), '>=', 1);
  for (const cell of tight === 'each' ? grid.open : []) {
    const { terms, constant } = lack({ cells: [cell], need: 1 });
    program.row([...terms, ...sumOf(flagsAt[cell], -1)], '<=', -constant);
  }
  return flags;
}

/**
 * Among the images of a position, take the one whose list of flags is last in dictionary order. Under any symmetry, the
 * first set that moves then has a flag no smaller than its image's. In Tic this sorts the flags of rows and of columns.
 * Where there are no flags, the cells serve instead.
 */
function order(program: Program, quotas: Quota[], flags: number[], image: number[]): void {
  const known = new Map(quotas.map((quota, i) => [quotaKey(quota), flags[i]]));
  const pairs =
    flags.length > 0
      ? quotas.map((quota, i) => [flags[i], known.get(quotaKey(quota)), known.get(quotaKey(quota, image))])
      : image.map((to, from) => [from, from, to]);
  const [own, , moved] = pairs.find(([, before, after]) => before !== after) ?? [];
  if (own !== undefined && moved !== undefined)
    program.row(
      [
        [own, 1],
        [moved, -1],
      ],
      '>=',
      0,
    );
}
