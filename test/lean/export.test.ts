// What Lean makes of these projects is tested in test/consumers.

import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { checkLratProof, exportLean, findWinner } from '../../src/index.js';
import { penult, scratch, startPenult, until } from '../cli.js';
import { edited, inThreeCubes, release11, stopped, stored } from './certificates.js';

const fresh = () => join(scratch(), 'project');
const exported = (certificate: string, options = {}) =>
  exportLean(certificate, fresh(), { threads: 1, ...options });

test('the command prints the theorem that it writes', () => {
  const cwd = scratch();
  const { exit, out } = penult(['lean', resolve(stored('min-tak-4')), '--out', 'new/lean4'], { cwd });
  const statement = `(∃ p : Position 4 4, (tak 4 4).Penult p ∧ (tak 4 4).tokens p = 6) ∧
    ∀ p : Position 4 4, (tak 4 4).Penult p → 6 ≤ (tak 4 4).tokens p`;
  expect([exit, out]).toEqual([0, expect.stringContaining(`theorem MinTak4x4.claim :\n    ${statement}\n`)]);
  expect(out).toContain("Lean's kernel checks the whole proof");
  expect(readFileSync(join(cwd, 'new/lean4/Theorem.lean'), 'utf8')).toContain(
    `theorem claim :\n    ${statement} :=`,
  );
});

test('the proofs of cubes with different cuts all refute the one formula that is written', async () => {
  const folder = fresh();
  expect(await exportLean(await inThreeCubes({ large: true }), folder)).toMatchObject({
    solvedAgain: [],
    trusts: 'compiler',
  });
  const [header, ...clauses] = readFileSync(join(folder, 'data/tokens-0-5.cnf'), 'utf8').trim().split('\n');
  for (const i of [0, 1, 2]) {
    const module = readFileSync(join(folder, `MinTak4x4/Tokens0To5Case${i}.lean`), 'utf8');
    const units = JSON.parse(/file (\[.*\])/.exec(module)?.[1] ?? '').map((literal) => `${literal} 0`);
    const lines = [header.replace(/\d+$/, `${clauses.length + units.length}`), ...clauses, ...units];
    writeFileSync(join(folder, 'cube.cnf'), `${lines.join('\n')}\n`);
    const checked = await checkLratProof(join(folder, 'cube.cnf'), join(folder, `data/tokens-0-5.${i}.lrat`));
    expect(checked).toMatchObject({ valid: true });
  }
});

test.each(['tak-version-2', 'live-collinear', 'torus-plain', 'region-reversed'])(
  'a proof by SAT is not solved again: %s',
  async (name) => {
    expect(await exported(release11(name))).toMatchObject({ status: 'complete', solvedAgain: [] });
  },
);

test('a certificate of release 1.1 keeps its meaning: the shapes wrap, and the condition does not', async () => {
  const folder = fresh();
  await exportLean(release11('torus-domination'), folder);
  expect(readFileSync(join(folder, 'Theorem.lean'), 'utf8')).toMatch(
    /joined := true.*wrapped.placed.*∀ c, 2 ≤ tokensIn \(fun d => d = c ∨ Adjacent \[\(0, 1\), \(1, 0\)\] c d\) p/s,
  );
});

test('evidence of a kind that Lean does not check is found again', async () => {
  expect((await exported(stored('window-best-4-ilp'))).solvedAgain).toEqual(['weight-0-2']);
  expect((await exported(stored('winner-tak-4-mirror'))).solvedAgain).toEqual(['table']);
});

test('an unfinished certificate gives what it shows, and no more', async () => {
  expect(await exported(stopped('min-cubes'))).toMatchObject({
    finished: false,
    statement: '∃ p : Position 4 4, (tak 4 4).Penult p ∧ (tak 4 4).tokens p = 6',
  });
  expect((await exported(stopped('sizes-steps'))).statement).toMatch(/→\s+0 ≤ .* ∧ .*tokens p ≤ 4$/);
  await expect(exported(stopped('winner'))).rejects.toThrow('shows nothing yet');
});

const asking = (fields) => edited(stored('min-tak-4'), ({ question }) => Object.assign(question, fields));

test.each([
  ['"rooks find"', () => stored('rooks-find-hall')],
  ['"connected"', () => asking({ where: ['connected'] })],
  ['"acyclic"', () => asking({ where: ['acyclic'] })],
  ['roads on any board but a plain rectangle', () => asking({ size: 'cylinder:4x4' })],
  ['"live" as Penult 1.1 read it', () => release11('live-no-set')],
  ['certificates of "list"', () => release11('list-classes')],
  ['"sides" in a rules file', () => asking({ game: { steps: [[0, 1]], sides: 'left-right' } })],
  ['"hex"', () => stored('hex-template-join')],
  ['"colour" in a question', () => asking({ colour: 1 })],
  [
    'over 25 moves',
    () => edited(stored('winner-tak-4-mirror'), ({ question }) => Object.assign(question, { size: [8, 8] })),
  ],
])('what is not covered is refused by name: %s', async (named, certificate) => {
  await expect(exported(certificate())).rejects.toThrow(new RegExp(`does not cover.*${named}`));
});

test('nothing is written for a certificate that does not hold, or once the call is stopped', async () => {
  const [folder, damaged] = [fresh(), edited(stored('min-tak-4'), () => {})];
  for (const name of readdirSync(damaged).filter((each) => each.endsWith('.lrat')))
    truncateSync(join(damaged, name), 1000);
  expect(await exportLean(damaged, folder)).toMatchObject({ status: 'invalid', theorem: null });
  const stopper = new AbortController();
  const onProgress = ({ task }) => task.startsWith('writing') && stopper.abort();
  const result = await exportLean(await inThreeCubes({ large: true }), folder, {
    signal: stopper.signal,
    onProgress,
  });
  expect([result.status, existsSync(folder)]).toEqual(['undecided', false]);
});

test('a folder of certificates is answered with one to choose', async () => {
  await expect(exported('test/fixtures/v1/ranges/certificates')).rejects.toThrow(
    /one certificate, such as .*2x2$/,
  );
});

test('a folder that holds anything is left as it is', async () => {
  const folder = scratch({ 'Theorem.lean': 'mine' });
  await expect(exportLean(stored('min-tak-4'), folder)).rejects.toThrow('not empty');
  expect(readdirSync(folder)).toEqual(['Theorem.lean']);
});

test('a run that is killed leaves nothing that stops the next, and a run that lives keeps the folder', async () => {
  const cwd = scratch();
  // Lean has no use for a mirror strategy, and a table takes a while.
  await findWinner({ game: 'tak', size: [4, 6] }, { certificate: join(cwd, 'slow'), threads: 1 });
  const running = startPenult('lean slow --out project --threads 1', { cwd });
  await until(() => existsSync(join(cwd, 'project/penult-lean.partial/project')));
  running.child.kill('SIGSTOP');
  const again = () => exportLean(stored('min-tak-4'), join(cwd, 'project'));
  await expect(again()).rejects.toThrow('in use by process');
  running.child.kill('SIGKILL');
  await running.ended;
  expect((await again()).status).toBe('complete');
  expect(readdirSync(join(cwd, 'project')).filter((name) => /partial|Winner/.test(name))).toEqual([]);
});
