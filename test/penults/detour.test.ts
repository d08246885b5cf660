import { once } from 'node:events';
import { expect, test } from 'vitest';
import { withDetour } from '../../src/penults/detour.js';
import { Findings } from '../../src/penults/findings.js';
import { LocalSearch } from '../../src/penults/local/search.js';
import { scoreMeasure, tokenMeasure } from '../../src/penults/measures.js';
import { penultProblem } from '../../src/penults/problem.js';
import { withLedger } from '../../src/solve/ledger/ledger.js';
import { startMethod } from '../../src/solve/method.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { questionGame } from '../../src/trusted/placement/question.js';

// The 4x4 penults of Tak have 6, 7 or 8 tokens.
test.each([
  ['min', 1, 5, 6, 'tokens-0-4'],
  ['max', 2, 8, 9, 'tokens-10-16'],
] as const)(
  'a detour of %s on %i threads leaves one count open',
  async (command, threads, lower, upper, name) => {
    const question = questionOf(command, { game: 'tak', size: 4 });
    const game = questionGame(question);
    const findings = new Findings(question, game, tokenMeasure(question, game));
    const subjectOf = (asked) => ({ ...asked, symmetryBreaking: true });
    await withLedger(question, { certify: true }, async (ledger) => {
      const method = await startMethod('sat', ledger, { certify: true }, undefined);
      const setting = {
        session: { method, ledger, subjectOf },
        findings,
        local: null,
        threads,
        announce: () => {},
      };
      const solver = withDetour({ ...setting, start: 0.001, length: 600 });
      await new Promise((resolve) => setTimeout(resolve, 10));
      const decision = await solver.decide(penultProblem(question, subjectOf({ tokens: [0, 16] })));
      expect(decision.status).toBe('found');
      // One thread goes back to its own question, and leaves the detour's boards aside.
      expect(findings.boards.size > 0).toBe(threads > 1);
      expect(findings.known().claim).toMatchObject({ lower, upper });
      expect(ledger.refutations.map((refutation) => refutation.name)).toEqual([name]);
    });
  },
);

test('on one thread, a board that meets the counting bound spares the solver', async () => {
  const question = questionOf('min', { game: 'tak', size: 7, score: 'corners' });
  const game = questionGame(question);
  const findings = new Findings(question, game, scoreMeasure(question, game));
  const subjectOf = (asked) => ({ ...asked, symmetryBreaking: true });
  // This solver never answers.
  const decide = async (_, stop) => {
    if (!stop.aborted) await once(stop, 'abort');
    return { status: 'undecided' };
  };
  const method = { decide, signal: new AbortController().signal };
  await withLedger(question, {}, async (ledger) => {
    const local = new LocalSearch(question, game, 0);
    const setting = {
      session: { method, ledger, subjectOf },
      findings,
      local,
      threads: 1,
      announce: () => {},
    };
    const solver = withDetour({ ...setting, start: 0.001, length: 3 });
    const decision = await solver.decide(penultProblem(question, subjectOf(findings.measure.asking([0, 4]))));
    expect(decision.status).toBe('found');
    expect(findings.known().claim).toMatchObject({ status: 'optimal', upper: 0 });
  });
});
