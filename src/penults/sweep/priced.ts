// A question as a search for the least cost, with the prices of its LP relaxation.

import { type LinearModel, Program, type Term } from '../../../encodings/formula/linear.js';
import type { Prices } from '../../solve/lp/prices.js';
import type { CostSearch } from '../../solve/sweep/least.js';
import type { PricedAutomaton } from '../../solve/sweep/pass.js';
import { RowScanner, rowReading } from '../../solve/sweep/rows.js';
import { allOf } from '../../solve/sweep/scanner.js';
import { type Arrangement, otherScanners, planOf, reversed } from './plan.js';

/** Dominated states are looked for after every so many steps. */
const DOMINANCE_EVERY = 4;

/** The program over the steps, with the rows that must all hold. Choices, roads and clumps are left out. */
export function programOf({ bits, rows }: Arrangement, costs: number[]): LinearModel {
  const program = new Program();
  for (const step of bits.keys()) program.variable(`x_${step}`);
  for (const { terms, need } of rows)
    program.row(
      terms,
      '>=',
      terms.reduce((least, [, weight]) => least + Math.min(weight, 0), need),
    );
  program.optimise(
    'min',
    costs.map((cost, step): Term => [step, cost]),
  );
  return program.model({ name: 'sweep', version: 1 });
}

/** The prices are for `programOf`. */
export function pricedSearch(
  arrangement: Arrangement,
  { scale, least, prices, reduced }: Prices,
): Pick<CostSearch, 'automata' | 'scale' | 'least'> {
  const wastes = reduced.map((cost) => [Math.max(0, -cost), Math.max(0, cost)]);
  // A fixed variable is in no row, and what it must waste is known beforehand.
  const forced = arrangement.bits.map((bits, step) => (bits.length === 1 ? wastes[step][bits[0]] : 0));
  const free = wastes.map((both, step) => both.map((waste) => waste - forced[step]));
  return {
    scale,
    least: forced.reduce((sum, waste) => sum + waste, least),
    automata: [
      pricedAutomaton(arrangement, prices, free),
      pricedAutomaton(reversed(arrangement), prices, free.toReversed()),
    ],
  };
}

function pricedAutomaton(arrangement: Arrangement, prices: number[], wastes: number[][]): PricedAutomaton {
  const { rows, bits } = arrangement;
  const needs: PricedAutomaton['needs'] = [];
  const meter = new RowScanner(
    rowReading(rows, bits.length, new Set(), prices, (step, open) => {
      if ((step + 1) % DOMINANCE_EVERY === 0) needs[step] = open();
    }),
  );
  const others = otherScanners(planOf({ ...arrangement, rows: [] }));
  return { scanner: allOf([meter, ...others]), bits, meter, wastes, needs };
}
