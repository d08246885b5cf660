// The searches against brute force on every kind of board, and published values on the new ones.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkCertificate,
  countPenults,
  listPenults,
  maxPenult,
  minPenult,
  penultSizes,
} from '../../src/index.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { questionSymmetries } from '../../src/trusted/placement/restrictions.js';
import { runs } from '../arbitrary.js';
import { scratch } from '../cli.js';
import { sizesAmong } from '../definition.js';
import { BOARDS, boardQuestions } from '../penults/questions.js';
import { cluster, expectLocalResult } from './cluster.js';

const ways = fc.record({
  method: fc.constantFrom(undefined, 'sat', 'ilp'),
  symmetryBreaking: fc.boolean(),
  threads: fc.constant(1),
});
const names = (boards: string[][]) => boards.map(String).sort();

describe.each(Object.keys(BOARDS))('%s', (kind) => {
  test('each method finds the token counts', () =>
    fc.assert(
      fc.asyncProperty(boardQuestions(10, [kind]), ways, async ({ query, answers }, way) => {
        expect(await penultSizes(query, way)).toMatchObject({
          status: 'complete',
          sizes: sizesAmong(answers()),
        });
      }),
      runs(8),
    ));

  test('the best score has a certificate', () =>
    fc.assert(
      fc.asyncProperty(
        boardQuestions(10, [kind]),
        ways,
        fc.boolean(),
        async ({ query, answers, score }, way, least) => {
          const scores = answers().map(score.value);
          const best = scores.length > 0 ? Math[least ? 'min' : 'max'](...scores) : null;
          const certificate = join(scratch(), 'score');
          const result = await (least ? minPenult : maxPenult)(
            { ...query, score: score.text },
            { ...way, certificate },
          );
          expect(result).toMatchObject({
            status: best === null ? 'none' : 'optimal',
            certified: true,
            score: best,
          });
          expect(await checkCertificate(certificate, { threads: 1 })).toMatchObject({
            valid: true,
            finished: true,
          });
        },
      ),
      runs(4),
    ));

  test('lists and counts are right, with proofs and without', () =>
    fc.assert(
      fc.asyncProperty(boardQuestions(7, [kind]), fc.boolean(), async ({ query, answers }, certify) => {
        const [expected, listed] = [answers(), []];
        await listPenults(query, ({ board }) => void listed.push(board), { certify, threads: 1 });
        expect(names(listed)).toEqual(names(expected));
        const symmetries = questionSymmetries(questionOf('count', query));
        const least = (marks: string) =>
          symmetries.map((image) => image.map((cell) => marks[cell]).join('')).sort()[0];
        expect(await countPenults(query, { certify, threads: 1 })).toMatchObject({
          total: String(expected.length),
          classes: String(new Set(expected.map((board) => least(board.join('')))).size),
          certified: certify,
        });
      }),
      runs(4),
    ));
});

test.each([
  ['edges:complete:5', '34', 'graphs, OEIS A000088'],
  ['cycle:8', '30', 'bracelets, OEIS A000029'],
  ['2x2x2', '22', 'Boolean functions, OEIS A000616'],
  ['torus:3', '26', 'toroidal arrays, OEIS A255016'],
])('the subsets of %s form %s classes, as do %s', async (size, classes) => {
  expect(await countPenults({ game: 'subsets', size }, { threads: 1 })).toMatchObject({ classes });
});

test('a count goes without classes if the group is too large to list', async () => {
  const query = { game: 'subsets', size: 'edges:complete:12', tokens: 2 };
  expect(await countPenults(query, { threads: 1 })).toMatchObject({
    total: String((66 * 65) / 2),
    classes: null,
  });
});

test('a worker of a queue gets its board from the job', async () => {
  const { start, worker, expectClean } = await cluster();
  const [mask, rules] = ['mask.txt', 'c4.json'].map((name) => join(scratch(), name));
  writeFileSync(mask, '#....\n.....\n..#..\n.....\n.....\n');
  writeFileSync(rules, '{"subgraphs": ["cycle:4"]}');
  await worker();
  for (const line of [
    `min tak mask:${mask} --method sat --certify`,
    `max ${rules} edges:complete:7 --class live --method sat --certify`,
  ])
    expect(await expectLocalResult(start(`${line} --proofs proofs`), line)).not.toMatch(/this machine/);
  await expectClean();
});
