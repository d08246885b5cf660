import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SafeRoads } from '../../../src/penults/local/roads.js';
import { SafeSets } from '../../../src/penults/local/sets.js';
import { Random } from '../../../src/solve/random.js';
import { analyse } from '../../../src/trusted/placement/analysis.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { questionGame } from '../../../src/trusted/placement/question.js';
import { runs, sizedGames } from '../../arbitrary.js';

it('agrees with the rules on safety and spare cells after any flips, refusals and undoing', () => {
  let compared = 0;
  fc.assert(
    fc.property(sizedGames(7, { minSide: 3 }), fc.nat(), (query, seed) => {
      const game = questionGame(questionOf('find', query));
      const random = new Random(seed);
      let filled = new Uint8Array(game.rows * game.columns);
      fc.pre('unanswered' in analyse(game, filled));
      const board =
        game.kind === 'roads' ? new SafeRoads(game, 2) : new SafeSets(filled.length, game.quotas, 2);
      for (let move = 0; move < 120; move++) {
        const cells = new Set(Array.from({ length: 1 + random.below(4) }, () => random.below(filled.length)));
        const next = filled.map((mark, cell) => (cells.has(cell) ? 1 - mark : mark));
        // The last two cells of a board answer each other, which no road or set shows.
        if (next.filter((mark) => !mark).length < 3) continue;
        const effort = random.chance(0.2) ? 1 : 1000;
        const flipped = board.flip(Int32Array.from(cells), cells.size, effort);
        if (effort > 1) expect(flipped).toBe('unanswered' in analyse(game, next));
        if (flipped && random.chance(0.2)) board.undo();
        else if (flipped) filled = next;
        const { unanswered } = analyse(game, filled) as { unanswered: number[] };
        const spare = [...filled.keys()].filter((cell) => board.spare[cell]);
        expect(`${board.filled.map(Math.sign)} ${spare} ${board.spareCells()}`).toBe(
          `${filled} ${unanswered} ${unanswered.length}`,
        );
        compared++;
      }
    }),
    runs(25),
  );
  expect(compared).toBeGreaterThan(2500);
});
