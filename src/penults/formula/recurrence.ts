// Sequences with a linear recurrence, and their generating functions. Numbers are decimal strings, as they pass 2^53.

import type { Recurrence } from '../../trusted/strips/recurrence.js';

/** The sum of a(n) x^n over n >= 1, as a quotient in its lowest terms. Each list has the coefficients of 1, x, x^2, ... */
export interface GeneratingFunction {
  numerator: string[];
  denominator: string[];
}

/** a(1) to a(`count`). */
export function termsOf({ coefficients, values }: Recurrence, count: number): bigint[] {
  const [factors, terms] = [coefficients.map(BigInt), values.map(BigInt)];
  while (terms.length < count)
    terms.push(factors.reduce((sum, factor, i) => sum + factor * terms[terms.length - 1 - i], 0n));
  return terms.slice(0, count);
}

export function generatingFunctionOf({ coefficients, values }: Recurrence): GeneratingFunction {
  const denominator = [1n, ...coefficients.map((coefficient) => -BigInt(coefficient))];
  const series = [0n, ...values.map(BigInt)];
  const numerator = series.map((_, power) =>
    denominator.slice(0, power + 1).reduce((sum, factor, i) => sum + factor * series[power - i], 0n),
  );
  return {
    numerator: numerator.slice(0, numerator.findLastIndex(Boolean) + 1).map(String),
    denominator: denominator.map(String),
  };
}

/** Such as "1 - 3x + x^2". `unknown` names what each coefficient multiplies. */
export function sumInWords(coefficients: string[], unknown: (i: number) => string): string {
  const terms = coefficients.flatMap((coefficient, i) => {
    const amount = coefficient.replace('-', '');
    return amount === '0'
      ? []
      : `${amount === coefficient ? '+' : '-'} ${amount === '1' && unknown(i) ? '' : amount}${unknown(i)}`;
  });
  return terms.join(' ').replace(/^\+ /, '').replace(/^- /, '-') || '0';
}

export function polynomialInWords(coefficients: string[]): string {
  return sumInWords(coefficients, (power) => ['', 'x'][power] ?? `x^${power}`);
}
