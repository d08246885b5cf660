import { expect, test } from 'vitest';
import { encodePenults } from '../../encodings/penults.js';
import { Budget } from '../../src/solve/problem/budget.js';
import { satEngine } from '../../src/solve/sat/engines.js';
import { questionOf } from '../../src/trusted/placement/query.js';

const { clauses } = encodePenults(questionOf('min', { game: 'tak', size: 6 }), {
  tokens: [0, 16],
  symmetryBreaking: true,
});
const never = new AbortController().signal;

async function inTurns(work: number) {
  const budget = new Budget();
  let [turns, isDone] = [0, false];
  const solving = (await satEngine()).solve({ clauses, seed: 0 }, never, budget).finally(() => {
    isDone = true;
    budget.close();
  });
  for (; !isDone; turns++) await budget.give(work);
  return { turns, answer: await solving };
}

test('a solver that is paused goes on where it stopped, in the same number of turns each time', async () => {
  const answer = await (await satEngine()).solve({ clauses, seed: 0 }, never);
  const first = await inTurns(2000);
  expect(first.turns).toBeGreaterThan(10);
  expect(first.answer).toEqual(answer);
  expect(await inTurns(2000)).toEqual(first);
});

test('a solver can be stopped while it waits for its turn', async () => {
  const [budget, stop] = [new Budget(), new AbortController()];
  const solving = (await satEngine()).solve({ clauses, seed: 0 }, stop.signal, budget);
  await budget.give(1000);
  stop.abort();
  expect(await solving).toBeNull();
});
