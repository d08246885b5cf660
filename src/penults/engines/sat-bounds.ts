// SAT from the far end: it refutes longer and longer ranges. The last refutation of a search shows nothing until it is
// finished, so this is what gives a bound to a search that is stopped.

import type { Engine } from '../record/engine.js';
import { Refuter } from '../record/refuter.js';

/** The bound moves in longer strides while a refutation takes less than this work. */
const QUICK = 4_000_000;

export const engine: Engine = async (search) => {
  const { record, ledger, budget, signal } = search;
  const { extreme, allowed, asking, isDirect } = record.measure;
  if (!extreme || !isDirect) return;
  const refuter = new Refuter('sat', search);
  const open = (): [number, number] =>
    record.openValues(ledger.certifying ? record.settled() : record.stated());
  // The last value is left to the engines that ask about the whole range.
  for (let stride = 1, work = 0; !signal.aborted; ) {
    await budget.spend(0, signal);
    const [from, to] = open();
    stride = Math.min(stride, to - from);
    if (stride <= 0 || signal.aborted) return;
    const last = extreme === 'min' ? from + stride - 1 : to - stride + 1;
    const began = budget.given;
    const givesUp = (): boolean => {
      const [least, most] = open();
      const isOvertaken = extreme === 'min' ? last < least || last >= most : last > most || last <= least;
      // A stride too long may cost more than all the time there is.
      return isOvertaken || (stride > 1 && budget.given - began > 4 * work + QUICK);
    };
    const range = asking(extreme === 'min' ? [allowed[0], last] : [last, allowed[1]]);
    const isRefuted = await refuter.ask(range, { givesUp, inCubes: false });
    if (isRefuted) work = budget.given - began;
    stride = isRefuted && work < QUICK ? 2 * stride : Math.ceil(stride / 4);
  }
};
