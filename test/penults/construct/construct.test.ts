import { describe, expect, it } from 'vitest';
import { constructPenult } from '../../../src/penults/construct/construct.js';

describe('constructPenult', () => {
  it('gives the sparsest board by default, and takes its own question again', () => {
    const result = constructPenult({ size: 12 });
    expect(result).toMatchObject({
      status: 'found',
      tokens: 60,
      construction: 'double spiral',
      reason: null,
    });
    expect(constructPenult(result.question)).toEqual(result);
  });

  it('says none only outside the proved bounds', () => {
    expect(
      [0, 261, 262, 335, 336, 840, 841].map((tokens) => constructPenult({ size: 30, tokens }).status),
    ).toEqual(['none', 'none', 'undecided', 'undecided', 'found', 'found', 'none']);
  });

  it('stretches a board to every oblong size', () => {
    for (let rows = 2; rows <= 23; rows++) {
      for (const columns of [rows + 1, rows + 2, rows + 7, 60 + rows]) {
        const [wide, tall] = [
          [rows, columns],
          [columns, rows],
        ].map((size) => constructPenult({ size }));
        expect([wide.status, wide.construction, tall.tokens]).toEqual([
          'found',
          'stretched board',
          wide.tokens,
        ]);
      }
    }
  });

  it.each([
    [3, 8, 8],
    [4, 40, 78],
    [5, 40, 81],
    [6, 20, 44],
    [7, 12, 32],
    [8, 10, 32],
  ])('is optimal on %ix%i', (rows, columns, tokens) => {
    expect(constructPenult({ size: [rows, columns] }).tokens).toBe(tokens);
  });

  it.each([
    [14, 20, 104],
    [20, 60, 396],
    [13, 40, 180],
    [11, 100, 438],
  ])('beats the spiral with combs on %ix%i', (rows, columns, tokens) => {
    expect(constructPenult({ size: [rows, columns] }).tokens).toBe(tokens);
  });

  it('has the most tokens of an oblong', () => {
    expect(constructPenult({ size: [70, 100], tokens: 6800 }).construction).toBe('stretched board');
  });

  it('searches for the other counts of an oblong', () => {
    const results = [23, 24, 30, 41].map((tokens) => constructPenult({ size: [8, 7], tokens }));
    expect(results.map(({ status, construction }) => construction ?? status)).toEqual([
      'none',
      'stretched board',
      'searched board',
      'none',
    ]);
  });

  it.each([
    [{ size: 1 }, 'sides from 2 to 1000, not 1'],
    [{ size: 1001 }, 'sides from 2 to 1000, not 1001'],
    [{ size: [6, 1001] }, 'sides from 2 to 1000, not 6x1001'],
    [{ size: 6, game: 'tic' }, 'for Tak alone'],
    [{ size: 6, game: 'tack' }, 'no game'],
    [{ size: 6.5 }, 'size'],
    [{ size: 6, tokens: -1 }, 'tokens'],
    [{ size: 6, symmetry: [] }, 'symmetry'],
  ])('refuses %j', (query, message) => {
    expect(() => constructPenult(query as never)).toThrow(
      expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }),
    );
  });
});
