// Small integer programs, and their solutions by brute force.

import fc from 'fast-check';
import { type LinearModel, Program } from '../encodings/formula/linear.js';

const terms = (variables: number) =>
  fc
    .array(fc.integer({ min: -4, max: 4 }), { minLength: variables, maxLength: variables })
    .map((coefficients) => [...coefficients.entries()]);

export const programs = fc.integer({ min: 1, max: 6 }).chain((variables) =>
  fc
    .record({
      uppers: fc.array(fc.constantFrom(1, 1, 2, 3), { minLength: variables, maxLength: variables }),
      rows: fc.array(
        fc.tuple(
          terms(variables),
          fc.constantFrom('<=', '>=', '<=', '>=', '='),
          fc.integer({ min: -4, max: 6 }),
        ),
        { maxLength: 4 },
      ),
      sense: fc.constantFrom('min', 'max'),
      objective: terms(variables),
      goal: fc.option(fc.integer({ min: -6, max: 6 }), { freq: 2 }),
    })
    .map(({ uppers, rows, sense, objective, goal }) => {
      const program = new Program();
      for (const [v, upper] of uppers.entries()) program.variable(`x_${v}`, { upper });
      for (const row of rows) program.row(...row);
      program.optimise(sense, objective, goal);
      return program.model({ name: 'test', version: 1 });
    }),
);

/** The best value of a solution, or null if there is none. */
export function bruteOptimum({ variables, rows, objective }: LinearModel) {
  const sum = (list: LinearModel['objective']['terms'], point: number[]) =>
    list.reduce((total, [v, a]) => total + a * point[v], 0);
  const sign = objective.sense === 'min' ? 1 : -1;
  const values = variables
    .reduce<number[][]>(
      (points, { upper }) =>
        points.flatMap((point) => [...Array(upper + 1).keys()].map((x) => [...point, x])),
      [[]],
    )
    .filter((point) =>
      rows.every(({ terms: list, sense, rhs }) => {
        const left = sum(list, point);
        return { '<=': left <= rhs, '>=': left >= rhs, '=': left === rhs }[sense];
      }),
    )
    .map((point) => sum(objective.terms, point))
    .filter((value) => objective.goal === null || sign * value <= sign * objective.goal);
  return values.length === 0 ? null : values.sort((a, b) => sign * (a - b))[0];
}

/** At most one end of each edge of a cycle, as many vertices as can be. On an odd cycle the LP takes half of each. */
export function cycle(length: number, goal: number | null, integer = true) {
  const program = new Program();
  const x = Array.from({ length }, (_, v) => program.variable(`x_${v}`, { integer }));
  for (const v of x)
    program.row(
      [
        [v, 1],
        [(v + 1) % length, 1],
      ],
      '<=',
      1,
    );
  program.optimise(
    'max',
    x.map((v) => [v, 1]),
    goal,
  );
  return program.model({ name: 'test', version: 1 });
}
