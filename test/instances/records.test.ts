import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { instanceFiles, runInstances } from '../../src/instances/run.js';
import { readInstance } from '../../src/io/instance-file.js';
import { countPenults } from '../../src/penults/commands/count.js';
import { termsOf } from '../../src/penults/formula/recurrence.js';
import { valueAt } from '../../src/trusted/strips/formula.js';

const casesIn = (folder: string) => instanceFiles([folder]).flatMap((file) => readInstance(file).cases);

test('the rules accept every recorded witness', async () => {
  // A run that is already stopped checks the witnesses and solves nothing.
  const { results } = await runInstances(['instances/records'], { signal: AbortSignal.abort() });
  const cases = results.flatMap((result) => result.cases).filter(({ expected }) => 'tokens' in expected);
  expect(cases.length).toBeGreaterThan(50);
  expect(cases.filter(({ witness }) => witness === null)).toEqual([]);
});

test('what the solver recorded agrees with what the sweep counted', () => {
  const counts = casesIn('instances/counts');
  const pairs = casesIn('instances/records').flatMap(({ question, expected }) =>
    counts
      .filter((count) => isDeepStrictEqual(count.question, { ...question, command: 'count' }))
      .map((count) => ({ question, expected, sizes: Object.keys(count.expected.byTokens).map(Number) })),
  );
  expect(pairs.length).toBeGreaterThan(40);
  for (const { question, expected, sizes } of pairs) {
    const counted =
      question.command === 'sizes' ? { sizes } : sizes.length > 0 ? { tokens: sizes[0] } : { status: 'none' };
    expect(expected, JSON.stringify(question)).toMatchObject(counted);
  }
});

test('the recorded formulas agree with the recorded counts and proofs', () => {
  const others = [...casesIn('instances/counts'), ...casesIn('instances/records')];
  const pairs = casesIn('instances/formulas')
    .filter(({ expected }) => expected.formula)
    .flatMap(({ question, expected: { formula } }) =>
      others.flatMap(({ question: other, expected }) => {
        const asked = { ...question, size: [question.size[0], other.size[1]] };
        const sizes = Object.keys(expected.byTokens ?? {}).map(Number);
        const found = isDeepStrictEqual(other, { ...asked, command: 'count' })
          ? sizes.at(question.command === 'min' ? 0 : -1)
          : isDeepStrictEqual(other, asked) && expected.tokens;
        return typeof found === 'number' ? [{ asked, found, foretold: valueAt(formula, asked.size[1]) }] : [];
      }),
    );
  expect(pairs.length).toBeGreaterThan(60);
  expect(pairs.filter(({ found, foretold }) => found !== foretold)).toEqual([]);
});

test('the recorded recurrences agree with a plain count, far past the terms that define them', async () => {
  const cases = casesIn('instances/formulas').filter(({ expected }) => expected.recurrence);
  expect(cases).toHaveLength(2);
  for (const { question, expected } of cases) {
    const { total } = await countPenults({ game: 'tak', size: [question.size[0], 300] });
    expect(String(termsOf(expected.recurrence, 300).at(-1))).toBe(total);
  }
});
