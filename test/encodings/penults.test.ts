import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodePenults } from '../../encodings/penults.js';
import { cutsFor } from '../../src/trusted/placement/cuts.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { questionGame } from '../../src/trusted/placement/question.js';
import { GAMES, restrictedGames, runs, symmetriesOf } from '../arbitrary.js';
import { MOTIONS, penultsMeeting, sizesAmong } from '../definition.js';
import { modelsOf, sorted } from './formulas.js';

const VERSIONS = [{ version: undefined }, { version: 2 as const }];

describe.each(VERSIONS)('the models are exactly the penults, with %o', ({ version }) => {
  const sizes = [1, 2, 3, 4].flatMap((rows) => [1, 2, 3, 4].map((columns) => [rows, columns]));
  test.each(version ? ['tak', 'tak-hex', 'tak-king'] : ['tak', 'tic', 'dual-tic'])(
    'of %s on every board up to 4x4',
    async (game) => {
      for (const size of sizes)
        expect(sorted(await modelsOf({ game, size }, { version }))).toEqual(
          sorted(penultsMeeting({ game, size })),
        );
    },
  );

  test.each(GAMES)('of %s on 4x4 under each symmetry', async (game) => {
    for (const name of symmetriesOf([4, 4])) {
      const query = { game, size: [4, 4], symmetry: [name] };
      expect(sorted(await modelsOf(query, { version }))).toEqual(sorted(penultsMeeting(query)));
    }
  });

  test('of any game under any restrictions, once the false ones are cut', async () => {
    await fc.assert(
      fc.asyncProperty(restrictedGames(4), async (query) => {
        const truth = sorted(penultsMeeting(query));
        const game = questionGame(questionOf('list', query));
        const models = await modelsOf(query, { version });
        const cuts = models
          .filter((board) => !truth.includes(board.join('/')))
          .flatMap((board) => cutsFor({}, game, board));
        expect(sorted(cuts.length > 0 ? await modelsOf(query, { version, cuts }) : models)).toEqual(truth);
      }),
      runs(30),
    );
  });
});

test.each(VERSIONS)('a cut loses no penult, whatever its cells, with %o', async ({ version }) => {
  const cuts = fc.array(fc.subarray([...Array(12).keys()]), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('tak', 'tak-hex', 'tak-king'), cuts, async (game, some) => {
      const query = { game, size: [3, 4] };
      expect(sorted(await modelsOf(query, { version, cuts: some }))).toEqual(sorted(penultsMeeting(query)));
    }),
    runs(10),
  );
});

describe.each(VERSIONS)('symmetry breaking, with %o', ({ version }) => {
  test('keeps every token count, under any restrictions', async () => {
    await fc.assert(
      fc.asyncProperty(restrictedGames(4), async (query) => {
        const truth = penultsMeeting(query);
        const known = new Set(sorted(truth));
        const kept = (await modelsOf(query, { version, symmetryBreaking: true })).filter((board) =>
          known.has(board.join('/')),
        );
        expect(sizesAmong(kept)).toEqual(sizesAmong(truth));
      }),
      runs(40),
    );
  });

  test('keeps a board of each of the 59 classes of 4x4 Tak, and few others', async () => {
    const kept = await modelsOf({ game: 'tak', size: 4 }, { version, symmetryBreaking: true });
    const images = (board: string[]) =>
      [board, MOTIONS.diagonal(board)].flatMap((one) => [
        one,
        MOTIONS['left-right'](one),
        MOTIONS['top-bottom'](one),
        MOTIONS['half-turn'](one),
      ]);
    expect(new Set(kept.map((board) => sorted(images(board))[0])).size).toBe(59);
    expect(kept.length).toBeLessThan(70);
  });
});

test.each(['saturated', 'ult', 'live', 'terminal', 'any'])(
  'the lemmas about penults stay out of the class %s',
  (name) => {
    const question = questionOf('find', { game: 'tak', size: 4, class: name });
    const [first, second] = VERSIONS.map(
      ({ version }) => encodePenults(question, { tokens: [0, 9], symmetryBreaking: true, version }).clauses,
    );
    expect(second).toEqual(first);
  },
);
