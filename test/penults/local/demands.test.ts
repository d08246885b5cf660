import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Demands } from '../../../src/penults/local/demands.js';
import { conditionFault } from '../../../src/trusted/placement/conditions.js';
import { boardOf } from '../../../src/trusted/placement/games.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { questionGame } from '../../../src/trusted/placement/question.js';
import { runs } from '../../arbitrary.js';
import { questions } from '../questions.js';

test('there is no shortfall just when the rules accept the board, after any flips', () => {
  fc.assert(
    fc.property(questions(5, 20), fc.array(fc.nat(), { minLength: 30 }), ({ query }, flips) => {
      const question = questionOf('find', query);
      const [game, where = []] = [questionGame(question), question.where];
      const demands = new Demands(game, where);
      const filled = new Uint8Array(game.rows * game.columns);
      for (const [i, flip] of flips.entries()) {
        if (i === 20) {
          demands.clear();
          filled.fill(0);
        }
        demands.flip(flip % filled.length);
        filled[flip % filled.length] ^= 1;
        const isMet = where.every((condition) => !conditionFault(condition, boardOf(game, filled), game));
        expect(demands.shortfall() === 0).toBe(isMet);
        expect(demands.shortfall(true)).toBeLessThanOrEqual(demands.shortfall());
      }
    }),
    runs(100),
  );
});
