// A list that a program can take with a callback or with `for await`. Either way the search waits for its reader, so a
// slow reader does not fill the memory.

import { EventEmitter, on } from 'node:events';
import type { Limits } from './limits.js';

/** If it returns a promise, the search waits for it. */
export type OnItem<Item> = (item: Item) => unknown;

/** The search starts with the loop, waits for its body, and stops when the loop is left. */
export interface Listing<Item, Result> extends AsyncIterable<Item> {
  /** Null until a loop has ended. Its status says whether the list is complete or was stopped. */
  readonly result: Result | null;
}

export interface ListCall<Query, Item, Options, Result> {
  /** Each item, for `for await`. */
  (query: Query, options?: Options): Listing<Item, Result>;
  /** Calls `onItem` with each item. */
  (query: Query, onItem: OnItem<Item>, options?: Options): Promise<Result>;
}

/** `search` must await each call of `onItem` before the next, and must stop when the signal of its options fires. */
export function listCall<Query, Item, Options extends Limits, Result>(
  search: (query: Query, onItem: OnItem<Item>, options?: Options) => Promise<Result>,
): ListCall<Query, Item, Options, Result> {
  const list = (query: Query, second?: OnItem<Item> | Options, options?: Options): unknown => {
    if (typeof second === 'function') return search(query, second, options);
    return listing<Item, Result>((onItem, left) => {
      const signal = second?.signal ? AbortSignal.any([second.signal, left]) : left;
      return search(query, onItem, { ...second, signal } as Options);
    });
  };
  return list as ListCall<Query, Item, Options, Result>;
}

function listing<Item, Result>(
  search: (onItem: OnItem<Item>, left: AbortSignal) => Promise<Result>,
): Listing<Item, Result> {
  let result: Result | null = null;
  return {
    get result() {
      return result;
    },
    async *[Symbol.asyncIterator]() {
      const [emitter, left] = [new EventEmitter(), new AbortController()];
      const items = on(emitter, 'item', { close: ['end'] });
      let resume = (): void => {};
      const offer = (item: Item): Promise<void> =>
        new Promise((resolve) => {
          resume = resolve;
          if (!emitter.emit('item', item)) resolve();
        });
      const running = search(offer, left.signal);
      const end = (): boolean => emitter.emit('end');
      running.then(end, end);
      try {
        for await (const [item] of items) {
          yield item;
          resume();
        }
      } finally {
        left.abort();
        resume();
        result = await running;
      }
    },
  };
}
