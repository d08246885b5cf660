import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { listCall } from '../../../src/trusted/base/listing.js';

function counter() {
  const made = [];
  const list = listCall(async (last, onItem, { signal } = {}) => {
    for (let n = 1; n <= last; n++) {
      if (signal?.aborted) return 'undecided';
      made.push(n);
      await onItem(n);
    }
    if (last < 0) throw new Error('no such list');
    return 'complete';
  });
  return { made, list };
}

test('a loop holds the search back', async () => {
  const { made, list } = counter();
  const listing = list(5);
  for await (const n of listing) {
    await setImmediate();
    expect([made.length, listing.result]).toEqual([n, null]);
  }
  expect([made.length, listing.result]).toEqual([5, 'complete']);
});

test('leaving the loop stops the search, and so does the signal', async () => {
  const { made, list } = counter();
  const left = list(Infinity);
  for await (const n of left) if (n === 3) break;
  expect([made, left.result]).toEqual([[1, 2, 3], 'undecided']);

  const stop = new AbortController();
  const stopped = list(Infinity, { signal: stop.signal });
  for await (const _ of stopped) stop.abort();
  expect([made.length, stopped.result]).toEqual([4, 'undecided']);
});

test('a callback gets each item, and a failure reaches either kind of reader', async () => {
  const { list } = counter();
  const seen = [];
  expect(await list(3, (n) => seen.push(n))).toBe('complete');
  expect(seen).toEqual([1, 2, 3]);
  await expect(list(-1, () => {})).rejects.toThrow('no such list');
  await expect(list(-1)[Symbol.asyncIterator]().next()).rejects.toThrow('no such list');
});
