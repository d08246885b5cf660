import { expect, test } from 'vitest';
import { penultsMeeting } from '../definition.js';
import { modelsOf, sorted } from '../encodings/formulas.js';

test.each([
  ...['tak', 'tic', 'dual-tic'].map((game) => [game, undefined]),
  ...['tak', 'tak-hex', 'tak-king'].map((game) => [game, 2]),
])('the models of %s in version %s are exactly the penults, with five columns', async (game, version) => {
  for (const size of [1, 2, 3, 4].map((rows) => [rows, 5]))
    expect(sorted(await modelsOf({ game, size }, { version }))).toEqual(
      sorted(penultsMeeting({ game, size })),
    );
});
