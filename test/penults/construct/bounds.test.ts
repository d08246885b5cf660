import { describe, expect, it } from 'vitest';
import type { Case } from '../../../src/io/instance-file.js';
import { minPenult } from '../../../src/penults/commands/extremal.js';
import { takConstruction } from '../../../src/penults/construct/boards.js';
import { boundsFrom, boundsQuestion, takBounds } from '../../../src/penults/construct/bounds.js';

const recorded = { command: 'penult min tak 12', hardware: 'any', seconds: 1, proofChecked: true };
const record = (rest: Partial<Case>, asked = {}): Case => ({
  label: '12',
  question: { command: 'min', game: 'tak', size: [12, 12], ...asked },
  expected: { status: 'optimal', tokens: 60 },
  recorded,
  ...rest,
});
const boundsOf12 = (...cases: Case[]) => boundsFrom(boundsQuestion({ size: 12 }), cases);

describe('bounds', () => {
  it('has the counting argument and the spiral where nothing is recorded', () => {
    expect(takBounds({ size: 100 })).toMatchObject({
      lower: 3202,
      upper: 3462,
      lowerSource: { kind: 'counting' },
      upperSource: { kind: 'construction', reason: expect.stringContaining('double spiral') },
    });
  });

  it('brackets each known value', () => {
    for (const [i, fewest] of [0, 3, 6, 10, 16, 21, 28, 35, 42, 51].entries()) {
      const { lower, upper } = takBounds({ size: i + 2 });
      expect(lower).toBeLessThanOrEqual(fewest);
      expect(upper).toBe(fewest);
    }
  });

  it('takes rectangles, either way round, and the variants', async () => {
    expect(takBounds({ size: [100, 150] })).toMatchObject({ lower: 4835, upper: 3462 + 50 * 34 });
    expect(takBounds({ size: [8, 6] })).toMatchObject({
      lower: 20,
      upper: 20,
      lowerSource: { kind: 'recorded' },
    });
    const king = boundsFrom(boundsQuestion({ game: 'tak-king', size: [3, 14] }), []);
    expect(king).toMatchObject({
      lower: 3,
      upper: (await minPenult({ game: 'tak-king', size: [3, 14] })).tokens,
      lowerSource: { reason: 'the counting argument, (m-2)(n-2)/5' },
      upperSource: { reason: expect.stringContaining('local search') },
    });
  });

  it('takes the exact value from a recorded formula, either way round', async () => {
    for (const size of [
      [8, 12],
      [12, 8],
    ])
      expect(takBounds({ size })).toMatchObject({ lower: 36, upper: 36, lowerSource: { kind: 'formula' } });
    const { tokens } = await minPenult({ game: 'tak-hex', size: [13, 4] });
    expect(takBounds({ game: 'tak-hex', size: [13, 4] })).toMatchObject({ lower: tokens, upper: tokens });
  });

  it('takes a lower bound from a record, and says whether its proof was checked', () => {
    expect(boundsOf12(record({}))).toMatchObject({
      lower: 60,
      lowerSource: { kind: 'recorded', proofChecked: true },
    });
    const partial = record({
      expected: { status: 'undecided', tokens: 60, lower: 55 },
      recorded: { ...recorded, proofChecked: false },
    });
    expect(boundsOf12(partial)).toMatchObject({
      lower: 55,
      lowerSource: { proofChecked: false, reason: expect.stringContaining('not certified') },
    });
  });

  it.each([
    ['another size', record({}, { size: [12, 13] })],
    ['another game', record({}, { game: 'tak-hex' })],
    ['another command', record({}, { command: 'max' })],
    ['symmetric boards', record({}, { symmetry: ['half-turn'] })],
    ['a range of tokens', record({}, { tokens: { min: 60 } })],
    ['fixed cells', record({}, { fix: takConstruction(12) })],
    ['a best board so far', record({ expected: { status: 'undecided', tokens: 60 } })],
    ['no run', record({ recorded: undefined })],
  ])('takes no bound from a record of %s', (_, other) => {
    expect(boundsOf12(other)).toMatchObject({ lower: 34, upper: 60 });
  });

  it('takes no upper bound from a board that the rules reject', () => {
    const witness = takConstruction(12)?.with(0, '.'.repeat(12));
    expect(boundsOf12(record({ witness }))).toMatchObject({
      upper: 60,
      upperSource: { kind: 'construction' },
    });
  });

  it('takes sides from 2 to a million', () => {
    expect(takBounds({ size: 1e6 }).upper).toBe(333_334_666_662);
    for (const size of [1, 1e6 + 1]) expect(() => takBounds({ size })).toThrow('sides from 2 to 1000000');
  });
});
