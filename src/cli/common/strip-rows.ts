// A formula or a recurrence as one row of a table, in plain text and in LaTeX.

import type { Maths, Row } from '../../io/tables/tables.js';
import { expressionAt, type LengthFormula, valueAt } from '../../trusted/strips/formula.js';

interface Recurrence {
  from: number;
  coefficients: readonly string[];
  values: readonly string[];
}

/** A page has no room for a recurrence with more terms. CSV and JSON have them all. */
const MOST_LATEX_TERMS = 100;

/** `size` is such as 5xn. */
export function formulaRow(size: string, formula: LengthFormula | null): Row {
  if (!formula) return { size, tokens: null, for: null, exceptions: null };
  const { from, values } = formula;
  const early = values.slice(0, from - 1).map((value) => `${value ?? 'none'}`);
  return { size, tokens: closedForm(formula), for: fromOn(from), exceptions: firstValues(early) };
}

export function recurrenceRow(size: string, recurrence: Recurrence | null): Row {
  if (!recurrence) return { size, recurrence: null, for: null, 'first values': null };
  const { from, coefficients, values } = recurrence;
  const terms = coefficients.flatMap((coefficient, i) => {
    const [sign, amount] = coefficient.startsWith('-') ? ['-', coefficient.slice(1)] : ['+', coefficient];
    return amount === '0' ? [] : `${sign} ${amount === '1' ? '' : amount}a(n-${i + 1})`;
  });
  const sum = terms.join(' ').replace(/^\+ /, '').replace(/^- /, '-');
  const text = `a(n) = ${sum || 0}`;
  const latex =
    terms.length > MOST_LATEX_TERMS
      ? String.raw`\mbox{of order ${coefficients.length}, too long to set}`
      : text.replace(/\((n(?:-\d+)?)\)/g, '_{$1}');
  return {
    size,
    recurrence: { text, latex, breaks: true },
    for: fromOn(from),
    'first values': firstValues(values),
  };
}

function fromOn(from: number): Maths {
  return { text: `n >= ${from}`, latex: String.raw`n \geq ${from}`, breaks: false };
}

function firstValues(values: readonly string[]): string | null {
  return values.length > 0
    ? `${values.join(', ')} at n = ${values.length > 1 ? `1..${values.length}` : 1}`
    : null;
}

/** One expression if there is one, perhaps rounded down, and otherwise a case for each residue. */
function closedForm(formula: LengthFormula): Maths {
  const { from, period } = formula;
  const lengths = Array.from({ length: period }, (_, i) => from + i);
  const expressions = lengths.map((n) => expressionAt(formula, n));
  if (period === 1) return { text: expressions[0] ?? 'none', latex: latexOf(expressions[0]), breaks: false };
  const floored = flooredExpression(formula, lengths);
  if (floored)
    return { text: `floor(${floored})`, latex: String.raw`\lfloor ${floored} \rfloor`, breaks: false };
  const cases = lengths
    .map((n, i) => ({ residue: n % period, expression: expressions[i] }))
    .sort((a, b) => a.residue - b.residue);
  const lines = cases.map(
    ({ residue, expression }) =>
      String.raw`${latexOf(expression)} & n \equiv ${residue} \;(\mathrm{mod}\;${period})`,
  );
  return {
    text: cases
      .map(({ residue, expression }) => `${expression ?? 'none'} if n mod ${period} = ${residue}`)
      .join('; '),
    latex: String.raw`\left\{\begin{array}{@{}ll@{}} ${lines.join(String.raw` \\ `)} \end{array}\right.`,
    breaks: false,
  };
}

const latexOf = (expression: string | null): string => expression ?? String.raw`\mbox{none}`;

/**
 * The value is floor((step * n + c) / period) exactly when c is from period * value - step * n to period - 1 more. So one
 * c serves every residue if these numbers are less than a period apart, and then the greatest of them does.
 */
function flooredExpression(formula: LengthFormula, lengths: number[]): string | null {
  const { period, step } = formula;
  const least = lengths.map((n) => period * (valueAt(formula, n) ?? Number.NaN) - step * n);
  const greatest = Math.max(...least);
  if (!(greatest - Math.min(...least) < period)) return null;
  return expressionAt(formula, lengths[least.indexOf(greatest)]);
}
