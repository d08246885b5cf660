// Branch and bound over HiGHS's simplex method, in which floating point only gives advice: a node is closed by a
// derivation in integers or not at all. The goal is assumed throughout, and a last split on it turns the absurdity
// into a bound on the objective.

import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Highs, Model, RunResult } from 'highs';
import { type LinearModel, type Row, rowsWithGoal } from '../../../encodings/formula/linear.js';
import { writing } from '../../io/write.js';
import { shortOfGoal } from '../../trusted/proofs/vipr-problem.js';
import { budgetedTask, type Spend } from '../problem/budget.js';
import { Brancher } from './branching.js';
import { type Deduction, Domain, type StatedRow } from './domain.js';
import { farkasProof } from './farkas.js';
import { withHighs, workOf } from './highs.js';
import { isSolution } from './point.js';
import { ABSURD, type Derivation, rowFact, viprProof } from './vipr-writer.js';

export interface TreeTask {
  /** Every variable is an integer. */
  model: LinearModel;
  seed: number;
  /** Where to write the VIPR proof, if there is no solution. */
  proof?: string;
}

export type TreeAnswer = { status: 'feasible'; values: number[] } | { status: 'infeasible' };

type NodeResult = Deduction<Derivation> | { values: number[] };

const NODES_A_REPORT = 256;

/** Finds a solution or refutes the model, and reports the nodes so far. Meant for a pool thread. */
export async function branchAndBound(
  { model, seed, proof }: TreeTask,
  report: (nodes: number) => void,
  spend: Spend,
): Promise<TreeAnswer> {
  if (model.variables.some(({ integer }) => !integer))
    throw new TypeError('every variable must be an integer');
  const rows = rowsWithGoal(model).map(
    (row, r): StatedRow => ({
      ...row,
      fact: r < model.rows.length ? rowFact(model, r) : { rule: 'asm', row },
    }),
  );
  const outcome = await withHighs(model, { seed, relaxed: true }, (solver, highs) =>
    new Tree(model, rows, { solver, highs, spend }, proof !== undefined, report).explore(0),
  );
  if ('values' in outcome) return { status: 'feasible', values: outcome.values };
  if (proof === undefined) return { status: 'infeasible' };
  const bound = shortOfGoal(model.objective);
  const short: Derivation | null = bound && { rule: 'asm', row: bound };
  const conclusion: Derivation = short
    ? { rule: 'uns', row: short.row, facts: [outcome.fact, rows[model.rows.length].fact, short, short] }
    : outcome.fact;
  writeLines(proof, viprProof(model, conclusion));
  return { status: 'infeasible' };
}

class Tree {
  private readonly domain: Domain;
  private readonly brancher: Brancher;
  private readonly work: ReturnType<typeof workOf>;
  private nodes = 0;

  constructor(
    private readonly model: LinearModel,
    private readonly rows: StatedRow[],
    private readonly lp: { solver: Model; highs: Highs; spend: Spend },
    private readonly keepsProof: boolean,
    private readonly report: (nodes: number) => void,
  ) {
    this.domain = new Domain(model, rows);
    this.brancher = new Brancher(model, this.domain);
    this.work = workOf(lp.solver);
    lp.spend(this.work.startUp);
    // Presolve would lose the ray, and the basis from which the next node starts.
    lp.solver.options.set('presolve', 'off');
  }

  /** `observe` is told the node's LP value, or null if it has none. */
  explore(level: number, observe?: (value: number | null) => void): NodeResult {
    if (++this.nodes % NODES_A_REPORT === 0) this.report(this.nodes);
    const relaxed = this.domain.propagate() ?? this.relax();
    observe?.('fact' in relaxed ? null : relaxed.value);
    if ('fact' in relaxed) return relaxed;
    const values = Array.from(relaxed.point, (value) => Math.round(value) + 0);
    if (isSolution(this.model, values)) return { values };

    const { variable, below, upFirst, observer } = this.brancher.choose(relaxed.point, relaxed.value);
    const terms: Row['terms'] = [[variable, 1]];
    const sides: Row[] = [
      { terms, sense: '<=', rhs: below },
      { terms, sense: '>=', rhs: below + 1 },
    ];
    const bit = 1n << BigInt(level);
    const facts: Derivation[] = [];
    let levels = 0n;
    for (const row of upFirst ? sides.reverse() : sides) {
      const assumption: Derivation = { rule: 'asm', row };
      const outcome = this.domain.assuming(assumption, level, () =>
        this.explore(level + 1, observer(row.sense === '>=')),
      );
      // A refutation that does not use the assumption closes the other side too.
      if ('values' in outcome || !(outcome.levels & bit)) return outcome;
      facts.push(outcome.fact, assumption);
      levels |= outcome.levels & ~bit;
    }
    const [one, first, other, second] = facts;
    // Without a proof to write, a closed subtree need not be remembered.
    const fact: Derivation = this.keepsProof
      ? { rule: 'uns', row: ABSURD, facts: [one, first, other, second] }
      : { rule: 'asm', row: ABSURD };
    return { fact, levels };
  }

  /** A refutation of the node, or else a point to branch at. */
  private relax(): Deduction<Derivation> | { point: ArrayLike<number>; value: number } {
    const { domain, lp, model } = this;
    const lower = model.variables.map((_, v) => domain.lower(v));
    const upper = model.variables.map((_, v) => domain.upper(v));
    const unguided = { point: lower, value: Number.NaN };
    // Propagation has found every row met.
    if (lower.every((value, v) => value === upper[v])) return unguided;
    lp.solver.changeColsBounds({ kind: 'range', from: 0, to: lower.length - 1 }, lower, upper);
    const { modelStatus } = this.solveNode();
    const { optimal, infeasible } = lp.highs.constants.modelStatus;
    if (modelStatus === optimal)
      return { point: lp.solver.getSolution().colValue, value: lp.solver.getObjectiveValue() };
    const ray = modelStatus === infeasible && lp.solver.getDualRay();
    return (ray && farkasProof(ray.values, this.rows, domain)) || unguided;
  }

  /** The root's LP may take long, so it is counted as it goes. At the other nodes that would cost more than the LP. */
  private solveNode(): RunResult {
    const [{ solver, highs, spend }, { iteration, run }] = [this.lp, this.work];
    if (this.nodes === 1)
      return solver.run({ [highs.constants.callbackType.simplexInterrupt]: () => void spend(iteration) });
    const result = solver.run();
    spend(run + iteration * Number(solver.info.get('simplex_iteration_count')));
    return result;
  }
}

function writeLines(path: string, lines: Iterable<string>): void {
  writing(path, () => {
    const file = openSync(path, 'w');
    try {
      let pending = '';
      for (const line of lines) {
        pending += `${line}\n`;
        if (pending.length < 1 << 16) continue;
        writeFileSync(file, pending);
        pending = '';
      }
      writeFileSync(file, pending);
    } finally {
      closeSync(file);
    }
  });
}

export const branchAndBoundTask = budgetedTask(import.meta.url, branchAndBound);
