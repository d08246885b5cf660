import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listPenults } from '../../src/penults/commands/list.js';
import { checkCertificate } from '../../src/trusted/check.js';
import { stepsOf } from '../../src/trusted/placement/conditions.js';
import { placementGame } from '../../src/trusted/placement/games.js';
import { windowQuestionOf } from '../../src/trusted/windows/question.js';
import { isAllowed, weightIn } from '../../src/trusted/windows/rules.js';
import { Sweep } from '../../src/windows/sweep.js';
import { windowBound } from '../../src/windows/window.js';
import { runs } from '../arbitrary.js';
import { scratch } from '../cli.js';
import { allows, bruteMinimum, maskOf, windows } from './patterns.js';

describe.each(['tak-hex', 'tak-king'] as const)('windows of %s', (game) => {
  it('allows every part of every penult', async () => {
    const boards: string[][] = [];
    await listPenults({ game, size: [4, 5] }, ({ board }) => boards.push(board));
    expect(boards.length).toBeGreaterThan(100);
    const parts = boards.flatMap((board) => [board, board.slice(1).map((row) => row.slice(1))]);
    expect(parts.filter((part) => !isAllowed(part, game))).toEqual([]);
  });

  it.each([4, 5])('has the least weight of the definition, by the sweep of side %i', (side) => {
    const sweep = new Sweep(side, stepsOf(placementGame(game, { rows: side, columns: side })));
    fc.assert(
      fc.property(windows({ least: side, most: side }, 9), (weights) => {
        const { pattern, weight } = sweep.lightest(weights.flat());
        const least = bruteMinimum(weights, game);
        expect([allows(side, side, game)(maskOf(pattern)), weightIn(weights, pattern), weight]).toEqual([
          true,
          least,
          least,
        ]);
      }),
      runs(side === 4 ? 20 : 2),
    );
  });

  it.each(['sat', 'ilp'] as const)('has the least weight of the definition, by %s', async (method) => {
    // It has all eight symmetries, of which the hexagonal steps keep four.
    const window = [
      [1, 3, 3, 1],
      [3, 4, 4, 3],
      [3, 4, 4, 3],
      [1, 3, 3, 1],
    ];
    const result = await windowBound({ game, window }, { method, certify: true });
    expect(result).toMatchObject({ minimum: bruteMinimum(window, game), certified: true });
  });

  it('certifies the best weights, and not for Tak', async () => {
    const certificate = join(scratch(), 'certificate');
    const { weights, minimum } = await windowBound({ game, best: 4 }, { certificate });
    expect(minimum).toBe(bruteMinimum(weights, game));
    expect(await checkCertificate(certificate)).toMatchObject({ valid: true, finished: true });
    const file = join(certificate, 'certificate.json');
    const manifest = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...manifest, question: { ...manifest.question, game: undefined } }));
    expect(await checkCertificate(certificate)).toMatchObject({ valid: false });
  });
});

it('names no game for Tak, and takes no other games', () => {
  expect(windowQuestionOf({ best: 4, game: 'tak' })).toEqual({ command: 'window', window: null, best: 4 });
  expect(() => windowQuestionOf({ best: 4, game: 'tic' })).toThrow('windows are for tak, tak-hex, tak-king');
});

it('gives the best weights so far when it is stopped', async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done >= 12 && stop.abort();
  const result = await windowBound({ best: 10 }, { signal: stop.signal, onProgress });
  expect(result).toMatchObject({ status: 'undecided', certified: false, mixture: null, minimum: null });
  expect(result.lower / result.totalWeight).toBeGreaterThanOrEqual(3 / 11);
  expect(new Sweep(10).lightest(result.weights.flat()).weight).toBeGreaterThanOrEqual(result.lower);
  expect(result.bound).toMatch(/^L\(n\) >= /);
});
