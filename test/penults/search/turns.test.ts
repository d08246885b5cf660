import { expect, test } from 'vitest';
import { takeTurns } from '../../../src/penults/search/turns.js';

const SECOND = 1_000_000;

/** Runs engines that each work for so many seconds, and gives the order of their hundredths of a second. */
async function played(engines: Record<string, object>, threads = 1) {
  const [over, log] = [new AbortController(), [] as string[]];
  const entrants = Object.entries(engines).map(([name, { seconds = Infinity, before, ...rest }]) => ({
    ...{ share: 1, headStart: 0, after: 0, isDecisive: true, ...rest },
    run: async (budget) => {
      await before?.(budget, over.signal, log);
      for (let done = 0; done < 100 * seconds && !over.signal.aborted; done++) {
        log.push(name);
        await budget.spend(SECOND / 100, over.signal);
      }
    },
  }));
  await takeTurns(entrants, { threads, gap: () => 1, signal: over.signal, stop: () => over.abort() });
  return { log, seconds: (name: string) => log.filter((each) => each === name).length / 100 };
}

test('engines work in proportion to their shares, until no decisive one is left', async () => {
  const { seconds } = await played({ a: { seconds: 8 }, b: { share: 0.25, isDecisive: false } });
  expect(seconds('a')).toBe(8);
  expect(seconds('b')).toBeCloseTo(2, 0);
});

test('a late engine never starts in a quick search, and starts at once if it is the last hope', async () => {
  const quick = await played({ a: { seconds: 1 }, b: { after: 2, isDecisive: false } });
  expect(quick.seconds('b')).toBe(0);
  expect((await played({ a: { seconds: 1 }, b: { after: 50, seconds: 1 } })).seconds('b')).toBe(1);
});

test('an engine that waits takes no turns', async () => {
  const before = (budget, signal, log) => budget.until(() => log.length >= 100, signal);
  const { log } = await played({ b: { seconds: 1, before }, a: { seconds: 2 } });
  expect(log.indexOf('b')).toBe(100);
});

test.each([1, 2])('on %i threads, a failure stops the other engines and is thrown', (threads) => {
  const before = () => Promise.reject(new Error('a full disk'));
  return expect(played({ a: {}, b: { before } }, threads)).rejects.toThrow('a full disk');
});
