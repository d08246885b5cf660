// Lean rebuilds each formula with code of its own. If the two differed, a true claim would fail to build.

import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodePenults } from '../../encodings/penults.js';
import { encodeWindow } from '../../encodings/windows.js';
import { UNLIMITED } from '../../src/lean/boards.js';
import { hypothesesOf } from '../../src/lean/hypotheses.js';
import { subjectTerm } from '../../src/lean/subjects.js';
import { cellList } from '../../src/lean/terms.js';
import { writeDimacs } from '../../src/solve/sat/dimacs.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { restrictedGames, runs } from '../arbitrary.js';
import { scratch } from '../cli.js';
import { isCovered } from '../lean/certificates.js';
import { boardQuestions, questions } from '../penults/questions.js';
import { runProgram } from '../programs.js';

const guard = ({ clauses }, formula: string) =>
  `#guard Sat.Encodes (Sat.readDimacs ${JSON.stringify(writeDimacs(clauses))}) (${formula})`;

function expectRebuilt(cases: { label: unknown; lines: string[] }[]) {
  const head =
    'import Penult.Encoding.Penults\nimport Penult.Encoding.Windows\nimport Penult.Sat.Refutation\nopen Penult';
  const body = cases.map(
    ({ label, lines }, i) =>
      `namespace Case${i} -- ${JSON.stringify(label)}\n${lines.join('\n')}\nend Case${i}`,
  );
  const source = [head, UNLIMITED, ...body].join('\n');
  const file = join(scratch({ 'Formulas.lean': source }), 'Formulas.lean');
  const { exit, output } = runProgram('lake', ['env', 'lean', file], 'lean');
  const failed = [...output.matchAll(/Formulas\.lean:(\d+):/g)].map(([, line]) =>
    source.split('\n', Number(line)).findLast((each) => each.startsWith('namespace')),
  );
  expect([exit, failed], output.slice(0, 500)).toEqual([0, []]);
}

const numbers = fc.array(fc.nat(1000), { minLength: 8, maxLength: 8 });

const HALF_TURN = { symmetry: ['half-turn'] };

/** What random questions seldom reach: version 2 with and without its lemmas, and the counters of large sums. */
const CHOSEN = [
  { game: 'tak', size: [3, 4], ...HALF_TURN },
  { game: 'tak-hex', size: 3, symmetry: ['diagonal'] },
  { game: 'tak-king', size: 4, symmetry: ['quarter-turn'] },
  { game: 'tak', size: [1, 3], ...HALF_TURN },
  {
    game: {
      steps: [
        [1, 1],
        [1, -1],
        [0, 1],
      ],
    },
    size: [4, 3],
    ...HALF_TURN,
  },
  { game: 'subsets', size: 3, where: ['150*corners + 7*border - board <= 450'] },
  ...(process.env.FUZZ_SCALE ? [{ game: 'subsets', size: [2, 102], where: ['board <= 150'] }] : []),
  { game: { shapes: ['XX/X.'], scale: 'uniform' }, size: 'hexagon:2', class: 'live' },
  { game: { shapes: ['XX/XX'], scale: 'free' }, size: [3, 4], class: 'saturated' },
  { game: { collinear: 3 }, size: 'torus:3x4', class: 'live' },
  { game: { subgraphs: ['cycle:4'] }, size: 'edges:complete:5', class: 'saturated' },
  { game: { shapes: ['XX'], wrap: 'torus' }, size: 3, class: 'live', where: ['no X.X'], meaning: '1.1' },
];

test('the formulas of random questions, and the sets and inequalities that their rules give', () => {
  const onAnyBoard = fc
    .oneof(questions(4, 12), boardQuestions(12), boardQuestions(12))
    .map(({ query }) => query)
    .filter(isCovered);
  const queries = [...CHOSEN, ...fc.sample(restrictedGames(4), runs(6)), ...fc.sample(onAnyBoard, runs(40))];
  const picked = fc.sample(fc.noBias(numbers), queries.length);
  const cases = queries.map((query, i) => {
    const question = questionOf('find', query);
    const hypotheses = hypothesesOf(question);
    const [a, b, breaking, ...picks] = picked[i];
    const { grid } = hypotheses.board;
    const subject = {
      tokens: [a, b].map((end) => end % (grid.open.length + 1)).sort((x, y) => x - y),
      symmetryBreaking: breaking % 5 > 0,
      version: i < CHOSEN.length || breaking % 2 ? 2 : undefined,
    };
    const cut = [...new Set(picks.map((pick) => pick % grid.cells.length))];
    const rebuilt = `question.formula ${subjectTerm(question, subject).term} [${cellList(grid, cut)}]`;
    const evidence = hypotheses.evidence.map((part) => part.replace('decide +kernel', 'native_decide'));
    const lines = [
      ...hypotheses.definitions,
      ...evidence,
      guard(encodePenults(question, subject, [cut]), rebuilt),
    ];
    return { label: [query, subject], lines };
  });
  expectRebuilt(cases);
});

test('the formulas of random windows', () => {
  const side = fc.integer({ min: 1, max: 5 });
  expectRebuilt(
    fc
      .sample(fc.noBias(fc.tuple(side, side, numbers)), runs(10))
      .map(([rows, columns, [bound, unit, ...picks]]) => {
        // Every other window has both mirror symmetries.
        const fold = (i: number, length: number) => (bound % 2 ? Math.min(i, length - 1 - i) : i);
        const weights = Array.from({ length: rows }, (_, r) =>
          Array.from(
            { length: columns },
            (_, c) => (1 + (unit % 3)) * (picks[(fold(r, rows) * 2 + fold(c, columns)) % 6] % 5),
          ),
        );
        const most = bound % 23;
        const formula = encodeWindow(weights, { most, symmetryBreaking: true });
        const rebuilt = `Windows.formula ${rows} ${columns} ${JSON.stringify(weights)} ${most} true []`;
        return { label: [weights, most], lines: [guard(formula, rebuilt)] };
      }),
  );
});
