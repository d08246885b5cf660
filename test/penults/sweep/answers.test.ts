import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countPenults } from '../../../src/penults/commands/count.js';
import { findPenult, maxPenult, minPenult, penultSizes } from '../../../src/penults/commands/extremal.js';
import { listPenults } from '../../../src/penults/commands/list.js';
import { tableBytes } from '../../../src/penults/sweep/choice.js';
import { arrange, linesOf, planOf } from '../../../src/penults/sweep/plan.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { restrictedGames, runs } from '../../arbitrary.js';
import { penultsMeeting, sizesAmong, tokensIn } from '../../definition.js';
import { boardQuestions, questions } from '../questions.js';

const DOMINATING = { game: 'subsets', where: ['each neighbourhood >= 1'] };
const sweep = { method: 'sweep' } as const;

async function listed(query, options = {}) {
  const boards: string[][] = [];
  await listPenults(query, ({ board }) => boards.push(board), { ...sweep, ...options });
  return boards;
}

describe('the sweep', () => {
  test('agrees with the definition under any restrictions', async () => {
    await fc.assert(
      fc.asyncProperty(restrictedGames(4), async (query) => {
        const truth = penultsMeeting(query);
        const sizes = sizesAmong(truth);
        expect((await minPenult(query, sweep)).tokens).toBe(sizes[0] ?? null);
        expect((await maxPenult(query, sweep)).tokens).toBe(sizes.at(-1) ?? null);
        expect((await findPenult(query, sweep)).status).toBe(truth.length > 0 ? 'found' : 'none');
        expect(await penultSizes(query, sweep)).toMatchObject({ status: 'complete', sizes });
        expect((await listed(query)).sort()).toEqual(truth.sort());
      }),
      runs(25),
    );
  });

  test('agrees with brute force on every class, score, board, condition and kind of rules', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(questions(4, 12), boardQuestions(12)),
        fc.constantFrom(null, 'min', 'max'),
        async ({ query, answers, score }, tokens) => {
          const all = answers();
          expect((await listed(query)).sort()).toEqual(all.sort());
          expect((await countPenults(query)).total).toBe(String(all.length));
          expect((await penultSizes(query, sweep)).sizes).toEqual(sizesAmong(all));
          const limited = { ...query, tokens: { min: 3, max: 6 } };
          const within = sizesAmong(all).filter((size) => size >= 3 && size <= 6);
          expect([
            (await minPenult(limited, sweep)).tokens,
            (await maxPenult(limited, sweep)).tokens,
          ]).toEqual([within[0] ?? null, within.at(-1) ?? null]);
          const extreme = sizesAmong(all).at(tokens === 'min' ? 0 : -1);
          const scores = all.filter((board) => !tokens || tokensIn(board) === extreme).map(score.value);
          const scored = { ...query, tokens, score: score.text };
          expect([(await minPenult(scored, sweep)).score, (await maxPenult(scored, sweep)).score]).toEqual(
            all.length > 0 ? [Math.min(...scores), Math.max(...scores)] : [null, null],
          );
        },
      ),
      runs(25),
    );
  });

  test('agrees with the plain count on strips whose lines repeat, some with fixed cells', async () => {
    const column = fc.constantFrom('???', '???', '???', '???', 'X??', '??.');
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('tak', 'tak-hex', 'tak-king', 'dual-tic'),
        fc.array(column, { minLength: 9, maxLength: 16 }),
        fc.subarray(['half-turn', 'left-right'] as const, { maxLength: 1 }),
        async (game, fix, symmetry) => {
          const query = { game, size: [fix.length, 3] as const, fix, symmetry };
          const { byTokens, classesByTokens } = await countPenults(query);
          const sizes = Object.keys(byTokens ?? {}).map(Number);
          expect((await penultSizes(query, sweep)).sizes).toEqual(sizes);
          expect(await countPenults({ ...query, tokens: 'max' })).toMatchObject({
            total: byTokens?.[sizes[sizes.length - 1]] ?? '0',
            classes: classesByTokens?.[sizes[sizes.length - 1]] ?? '0',
          });
        },
      ),
      runs(20),
    );
  });

  test('lists one board of each class, and stops at a limit', async () => {
    expect(await listed({ game: 'tak', size: 4 }, { upToSymmetry: true })).toHaveLength(59);
    expect(await listed({ game: 'tak', size: [4, 100] }, { limit: 3 })).toHaveLength(3);
  });

  test('finds the moves of a long strip in as few lines as those of a short one', () => {
    const kinds = (size) => {
      const arrangement = arrange(
        questionOf('min', { game: 'tak-hex', size, where: ['no XX/XX', 'each row >= 2'] }),
      );
      const lines = linesOf(planOf(arrangement, arrangement.lineEnds), arrangement.lineEnds);
      return new Set(lines.map(({ kind }) => kind)).size;
    };
    expect(kinds([3, 200])).toBe(kinds([3, 12]));
  });

  test('settles a narrow board, with a proof if one is wanted', async () => {
    expect(await minPenult({ game: 'tak', size: [4, 1000] })).toMatchObject({
      status: 'optimal',
      tokens: 1998,
      certified: false,
      lowerBasis: 'sweep',
      upperBasis: 'witness',
    });
    expect(await minPenult({ game: 'tak', size: [3, 9] }, { certify: true })).toMatchObject({
      tokens: 9,
      certified: true,
      lowerBasis: 'proof',
    });
  });

  test('gives way when it outgrows its memory, or if it was asked for, gives the bounds that it has reached', async () => {
    const query = { game: 'tak', size: [6, 9] } as const;
    expect(await findPenult(query, { memory: 1 })).toMatchObject({ status: 'found' });
    await expect(listed(query, { memory: 1 })).rejects.toThrow('more than its 1 MiB');
    const notices = [];
    const onProgress = ({ notice }) => notice && notices.push(notice);
    const result = await minPenult(
      { ...DOMINATING, size: 15 },
      { ...sweep, memory: 1, threads: 1, onProgress },
    );
    expect([result.status, result.lowerBasis, notices]).toEqual([
      'undecided',
      'sweep',
      ['the sweep needs more than its 1 MiB of memory'],
    ]);
    expect([result.lower <= 53, result.upper >= 53]).toEqual([true, true]);
  });

  test('keeps to a limit on the tokens that the best board passes', async () => {
    const query = { ...DOMINATING, size: 8 };
    expect(await minPenult({ ...query, tokens: { min: 19 } }, sweep)).toMatchObject({
      status: 'optimal',
      tokens: 19,
    });
    expect(await findPenult({ ...query, tokens: 17 }, sweep)).toMatchObject({ status: 'found', tokens: 17 });
    expect(await findPenult({ ...query, tokens: 15 }, sweep)).toMatchObject({ status: 'none' });
  });

  test('claims nothing when it is stopped', async () => {
    const stop = new AbortController();
    const onProgress = ({ task }) => task === 'sweeping' && stop.abort();
    const stopped = await minPenult({ game: 'tak-hex', size: [7, 20] }, { signal: stop.signal, onProgress });
    expect(stopped).toMatchObject({
      status: 'undecided',
      lower: 30,
      lowerBasis: 'counting',
      upperBasis: 'witness',
    });
  });

  test('is spared where counting settles the question', async () => {
    const result = await maxPenult({ game: 'tak-hex', size: [7, 500] }, { memory: 1 });
    expect(result).toMatchObject({ status: 'optimal', tokens: 2500, upperBasis: 'counting' });
  });

  test('takes a long list, and leaves a short one to the solver', () => {
    const arrangement = arrange(questionOf('list', { game: 'tak', size: 6 }));
    expect([true, false].map((wantsFew) => tableBytes(arrangement, wantsFew) > 0)).toEqual([false, true]);
  });
});
