import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Program } from '../../../encodings/formula/linear.js';
import { branchAndBound } from '../../../src/solve/lp/branch-and-bound.js';
import { Domain } from '../../../src/solve/lp/domain.js';
import { farkasProof } from '../../../src/solve/lp/farkas.js';
import { isSolution } from '../../../src/solve/lp/point.js';
import { rowFact } from '../../../src/solve/lp/vipr-writer.js';
import { checkViprFile } from '../../../src/trusted/proofs/vipr-files.js';
import { runs } from '../../arbitrary.js';
import { scratch } from '../../cli.js';
import { bruteOptimum, cycle, programs } from '../../integer-programs.js';

test('finds the optimum, and proves that nothing beats it', async () => {
  const proof = join(scratch(), 'proof.vipr');
  await fc.assert(
    fc.asyncProperty(programs, async (given) => {
      const best = bruteOptimum(given);
      const withGoal = (goal: number) => ({ ...given, objective: { ...given.objective, goal } });
      if (best !== null) {
        const answer = await branchAndBound(
          { model: withGoal(best), seed: 0 },
          () => {},
          () => {},
        );
        expect(answer.status === 'feasible' && isSolution(withGoal(best), answer.values)).toBe(true);
      }
      const model = best === null ? given : withGoal(best + (given.objective.sense === 'min' ? -1 : 1));
      expect(
        await branchAndBound(
          { model, seed: 0, proof },
          () => {},
          () => {},
        ),
      ).toEqual({ status: 'infeasible' });
      checkViprFile({ proof, expected: model });
    }),
    runs(300),
  );
});

test('tells apart goals that floating point does not', async () => {
  const proof = join(scratch(), 'proof.vipr');
  const solve = async (goal: number) => {
    const program = new Program();
    const x = [0, 1, 2].map((v) => program.variable(`x_${v}`));
    program.row(
      x.map((v) => [v, 2]),
      '<=',
      5,
    );
    program.optimise(
      'max',
      x.map((v) => [v, 10 ** 12 + v]),
      goal,
    );
    const model = program.model({ name: 'test', version: 1 });
    const { status } = await branchAndBound(
      { model, seed: 0, proof },
      () => {},
      () => {},
    );
    return status === 'infeasible' ? checkViprFile({ proof, expected: model }).relation : status;
  };
  expect(await solve(2e12 + 3)).toBe('feasible');
  expect(await solve(2e12 + 4)).toMatchObject({ upper: { numerator: 2_000_000_000_003n } });
});

test('a noisy ray still gives a proof, and a wrong one gives none', () => {
  const model = cycle(5, null);
  const rows = [...model.rows, { terms: model.objective.terms, sense: '>=' as const, rhs: 3 }].map(
    (row, r) => ({
      ...row,
      fact: rowFact(model, r),
    }),
  );
  const proofFrom = (...ray: number[]) => farkasProof(Float64Array.from(ray), rows, new Domain(model, rows));
  expect(proofFrom(-0.501, -0.499, -0.5, -0.5, -0.502, 1)?.fact).toMatchObject({
    multipliers: [-6n, -6n, -6n, -6n, -6n, 12n],
  });
  expect(proofFrom(0.5, 0.5, 0.5, 0.5, 0.5, -1)).toBeNull();
  expect(proofFrom(-1, 0, 0, 0, 0, 1)).toBeNull();
  expect(proofFrom(Number.NaN, 0, 0, 0, 0, 0)).toBeNull();
});
