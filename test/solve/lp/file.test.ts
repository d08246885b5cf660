import fc from 'fast-check';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { Program } from '../../../encodings/formula/linear.js';
import { writeLp, writeOpb } from '../../../src/solve/lp/file.js';
import { readLpSolution } from '../../../src/solve/lp/solution-file.js';
import { runs } from '../../arbitrary.js';
import { bruteOptimum, cycle, programs } from '../../integer-programs.js';

test('HiGHS reads the LP file, and each style of its answer reads back', async () => {
  const highs = await loadHighs();
  fc.assert(
    fc.property(programs, fc.boolean(), (model, pretty) => {
      const text = highs.withModel((solver) => {
        solver.options.set('output_flag', false);
        solver.readModel({ format: 'lp', data: writeLp(model, ['a comment']) });
        solver.run();
        return pretty ? solver.exportSolution(true) : solver.exportSolution();
      });
      const solution = readLpSolution(text);
      const value =
        solution?.status === 'optimal'
          ? model.objective.terms.reduce(
              (sum, [v, a]) => sum + a * Math.round(solution.values.get(`x_${v}`) ?? Number.NaN),
              0,
            )
          : solution?.status;
      expect(value).toBe(bruteOptimum(model) ?? 'infeasible');
    }),
    runs(60),
  );
});

test('long rows are wrapped', () => {
  expect(
    Math.max(
      ...writeLp(cycle(500, 3))
        .split('\n')
        .map(({ length }) => length),
    ),
  ).toBeLessThan(255);
});

test('OPB has only >= and =, and numbers its variables as DIMACS does', () => {
  const program = new Program();
  const [a, b] = ['x_0_0', 'y_3'].map((name) => program.variable(name));
  program.row(
    [
      [a, 2],
      [b, -1],
    ],
    '<=',
    1,
  );
  program.row([[b, 1]], '=', 1);
  program.row([], '<=', -1);
  program.optimise('max', [[a, 1]], 1);
  expect(writeOpb(program.model({ name: 'test', version: 1 })).split('\n')).toEqual([
    '* #variable= 3 #constraint= 5',
    '* x2 x_0_0',
    'min: -1 x2 ;',
    '+1 x1 >= 1 ;',
    '-2 x2 +1 x3 >= -1 ;',
    '+1 x3 = 1 ;',
    '+1 x1 >= 2 ;',
    '+1 x2 >= 1 ;',
    '',
  ]);
  expect(() => writeOpb(cycle(3, null, false))).toThrow(/0-1/);
});

test.each([
  ['optimal', 'Optimal - objective value 1.00000000\n      0 x_0_0   1   1\n**    4 x_0_1   1e-09   1\n'],
  ['feasible', 'Stopped on time - objective value 1.00000000\n 0 x_0_0 1 1\n 4 x_0_1 1e-09 1\n'],
  [
    'optimal',
    'solution status: optimal solution found\nobjective value: 1\nx_0_0 1 \t(obj:1)\nx_0_1 1e-9 (obj:1)',
  ],
  ['feasible', '# Objective value = 1\nx_0_0 1\nx_0_1 1.0E-9\n'],
  ['feasible', 'x_0_0 = 1\n\nx_0_1 = .000000001'],
])('reads a solution that is %s (%#)', (status, text) => {
  expect(readLpSolution(text)).toEqual({
    status,
    values: new Map(Object.entries({ x_0_0: 1, x_0_1: 1e-9 })),
  });
});

test.each([
  ['infeasible', 'Infeasible - objective value 3.00000000\n 0 x_0_0 0.5 1\n'],
  ['infeasible', 'Integer infeasible - objective value 3.00000000\n'],
  [
    'unknown',
    'Stopped on time (no integer solution - continuous used) - objective value 3.5\n 0 x_0_0 0.5 1\n',
  ],
  ['unknown', 'Model status\nTime limit reached\n\n# Primal solution values\nNone\n'],
  ['infeasible', 'solution status: infeasible\nno solution available\n'],
])('takes no values from an answer that is %s (%#)', (status, text) => {
  expect(readLpSolution(text)).toEqual({ status });
});

test.each(['', 's SATISFIABLE\nv 1 0', 'v 1\n', 'SAT\n1 -2 0', 'X..\n.X.'])(
  '%j is no LP solution',
  (text) => {
    expect(readLpSolution(text)).toBeNull();
  },
);

test.each([
  ['x_0_0 1\nx_0_1 one', /f, line 2: expected a variable and its value/],
  ['x_0_0 1\nx_0_0 0', /f, line 2: "x_0_0" has a second value/],
  [
    'Model status\nOptimal\n# Primal solution values\nFeasible\nObjective 1\n# Columns 2\nx 1',
    /ends among its values/,
  ],
])('names the fault in %j', (text, message) => {
  expect(() => readLpSolution(text, 'f')).toThrow(message);
});
