// Sequences that grow by a fixed step with a fixed period.

import { gcd } from '../base/rational.js';

/** For n >= `from`, the value at n + `period` is the value at n plus `step`. */
export interface LengthFormula {
  from: number;
  period: number;
  step: number;
  /** For n = 1 to `from + period - 1`. Null where there is no position. */
  values: (number | null)[];
}

export function valueAt({ period, step, values }: LengthFormula, n: number): number | null {
  const periods = Math.max(0, Math.ceil((n - values.length) / period));
  const value = values[n - periods * period - 1];
  return value === null ? null : value + periods * step;
}

/** The same sequence with its least period, from as early as that holds. */
export function shortest(formula: LengthFormula): LengthFormula {
  const last = formula.values.slice(-formula.period);
  const slope = last.some((value) => value !== null) ? formula.step : 0;
  for (let period = 1; ; period++) {
    const step = (slope * period) / formula.period;
    const holdsAt = (n: number): boolean => {
      const value = valueAt(formula, n);
      return valueAt(formula, n + period) === (value === null ? null : value + step);
    };
    if (!last.every((_, i) => holdsAt(formula.from + i))) continue;
    let { from } = formula;
    while (from > 1 && holdsAt(from - 1)) from--;
    return { from, period, step, values: formula.values.slice(0, from + period - 1) };
  }
}

/** The value at `n`, and at each period after it, as an expression such as "2n + 1" or "(7n - 2)/3". Null if there is none. */
export function expressionAt(formula: LengthFormula, n: number): string | null {
  const { period, step } = formula;
  const value = valueAt(formula, n);
  if (value === null || step === 0) return value === null ? null : `${value}`;
  const common = Number(gcd(BigInt(period), BigInt(step)));
  const [slope, divisor] = [step / common, period / common];
  const constant = value * divisor - slope * n;
  const sum = `${slope === 1 ? '' : slope}n${constant === 0 ? '' : ` ${constant < 0 ? '-' : '+'} ${Math.abs(constant)}`}`;
  return divisor === 1 ? sum : `${constant === 0 ? sum : `(${sum})`}/${divisor}`;
}

/** "2n + 1 for every n >= 6", or a case for each remainder; and the values before that, if there are any. */
export function formulaInWords(formula: LengthFormula): { cases: string[]; before: string | null } {
  const { from, period, values } = formula;
  const early = values.slice(0, from - 1).map((value) => value ?? 'none');
  const cases = Array.from({ length: period }, (_, i) => from + i).map((n) =>
    period === 1
      ? `${expressionAt(formula, n) ?? 'undefined, as there are none,'} for every n >= ${n}`
      : `${expressionAt(formula, n) ?? 'none'} for n = ${n}, ${n + period}, ${n + 2 * period}, ...`,
  );
  return {
    cases,
    before: from > 1 ? `For n = ${from > 2 ? `1..${from - 1}` : 1}: ${early.join(', ')}.` : null,
  };
}
