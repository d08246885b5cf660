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

  it.each([
    [{ size: 1 }, 'sides from 2 to 1000, not 1'],
    [{ size: 1001 }, 'sides from 2 to 1000, not 1001'],
    [{ size: [6, 7] }, 'square board, not 6x7'],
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
