// Placements by SAT and by ILP. What comes back is the solver's claim, for the rules to judge.

import { type Clauses, holds, withCube } from '../../encodings/formula/cnf.js';
import { encodeRookProgram, encodeRooks, rookVariable, whiteCells } from '../../encodings/rooks.js';
import { solveLinear } from '../solve/lp/engines.js';
import type { SatEngine } from '../solve/sat/engine.js';
import { enumerateModels, listingEngine } from '../solve/sat/engines.js';
import type { Cell } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import type { OnItem } from '../trusted/base/listing.js';
import type { RookProblem, Word } from '../trusted/rooks/crossword.js';

export const MAX_SOLVER_CELLS = 100_000;

export type Solved = { status: 'found'; rooks: Cell[] } | { status: 'none' | 'exhausted' | 'undecided' };

export interface Solving {
  seed: number;
  signal: AbortSignal;
}

export interface SatGoal {
  /** Ask for as many rooks as this cover has words, and not for a complete placement. */
  cover?: Word[];
  /** White cells, by rank, that are known to hold no rook. A rook on one would pose the solver a pigeonhole problem. */
  unused?: number[];
}

export function whiteCount({ grid }: RookProblem): number {
  return grid.reduce((sum, row) => sum + row.replaceAll('#', '').length, 0);
}

export function requireSolvable(crossword: RookProblem): void {
  const cells = whiteCount(crossword);
  if (cells <= MAX_SOLVER_CELLS) return;
  throw new InputError(
    `${cells} white cells are past a solver's limit of ${MAX_SOLVER_CELLS}; rooks find and rooks most answer if no method or solver is named`,
  );
}

function clausesFor(crossword: RookProblem, { cover, unused = [] }: SatGoal): Clauses {
  return withCube(
    encodeRooks(crossword, cover).clauses,
    unused.map((rank) => -rookVariable(rank)),
  );
}

export async function placeBySat(
  crossword: RookProblem,
  goal: SatGoal,
  engine: SatEngine,
  { seed, signal, conflicts }: Solving & { conflicts?: number },
): Promise<Solved> {
  const answer = await engine.solve({ clauses: clausesFor(crossword, goal), seed, conflicts }, signal);
  if (!answer) return { status: 'undecided' };
  if (answer.status !== 'satisfiable')
    return { status: answer.status === 'exhausted' ? 'exhausted' : 'none' };
  return {
    status: 'found',
    rooks: whiteCells(crossword).filter((_, i) => holds(answer.model, rookVariable(i))),
  };
}

/** Reports each model once. Resolves to whether all were reported. */
export async function enumerateBySat(
  crossword: RookProblem,
  goal: SatGoal,
  onRooks: OnItem<Cell[]>,
  { solver, seed, signal }: Solving & { solver?: string },
): Promise<boolean> {
  const [cells, clauses] = [whiteCells(crossword), clausesFor(crossword, goal)];
  const engine = await listingEngine(clauses, solver, signal);
  const task = { clauses, over: cells.map((_, i) => rookVariable(i)), seed };
  return enumerateModels(
    engine,
    task,
    (values) => onRooks(cells.filter((_, i) => values[i] === 1).map((cell) => [...cell])),
    signal,
  );
}

export async function placeByIlp(
  crossword: RookProblem,
  goal: 'complete' | 'most',
  { solver, seed, signal }: Solving & { solver?: string },
): Promise<Solved> {
  const anySolution = goal === 'complete';
  const answer = await solveLinear(encodeRookProgram(crossword, goal), { solver, signal, seed, anySolution });
  if (answer.status === 'infeasible') return { status: 'none' };
  if (answer.status === 'undecided' || (answer.status === 'feasible' && !anySolution))
    return { status: 'undecided' };
  return { status: 'found', rooks: whiteCells(crossword).filter((_, i) => answer.values[i] === 1) };
}
