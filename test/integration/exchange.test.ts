import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { penult, scratch } from '../cli.js';

const SOLVERS = [
  ['cadical', 'f.cnf', 'cadical f.cnf > answer'],
  ['cadical, with cubes', 'f.icnf', 'cadical f.icnf > answer'],
  ['minisat', 'f.cnf', 'minisat f.cnf answer'],
  ['cbc', 'f.lp', 'cbc f.lp solve solution answer'],
];

function roundTrip(question: string, file: string, solve: string) {
  const cwd = scratch({ 'rules.json': '{"steps": [[0,1],[1,0],[1,1]]}' });
  expect(penult(`encode ${question} --out ${file}`, { cwd }).exit).toBe(0);
  expect(spawnSync('sh', ['-c', solve], { cwd }).status).not.toBe(127);
  return penult(`decode ${question} answer --json`, { cwd });
}

describe.each(SOLVERS)('a round trip through %s', (_, file, solve) => {
  test.each([
    ['tak 4', '..6', '..5', 6],
    ['dual-tic 5', '12..', '13..', 12],
    ['rules.json 3x4', '4..', '..1', 4],
  ])('of %s', (game, possible, impossible, tokens) => {
    expect(roundTrip(`${game} --tokens ${possible}`, file, solve)).toMatchObject({
      exit: 0,
      json: [{ status: 'found', tokens }],
    });
    expect(roundTrip(`${game} --tokens ${impossible}`, file, solve)).toMatchObject({
      exit: 0,
      json: [{ status: 'none', certified: false }],
    });
  });

  test('for the most tokens', () => {
    expect(roundTrip('dual-tic 6 --tokens max', file, solve).json).toMatchObject([{ tokens: 16 }]);
  });
});
