// A claim of `min` or `max` for every length of a strip. Lean sweeps the strip itself, and takes only the formula from here.

import { gcd } from '../trusted/base/rational.js';
import { quote } from '../trusted/base/text.js';
import type { Manifest } from '../trusted/certificate/manifest.js';
import { questionOf } from '../trusted/placement/query.js';
import { type LengthFormula, valueAt } from '../trusted/strips/formula.js';
import type { FormulaClaim } from '../trusted/strips/optimum.js';
import { atLength, MOST_REACH, type StripQuestion, stripName } from '../trusted/strips/question.js';
import { type StripTerms, stripTerms } from './automata.js';
import type { Plan, Project, Theorem } from './project.js';
import { gameWord, list, moduleName, notCovered, requireCovered } from './terms.js';

const FIELDS = ['command', 'game', 'size', 'tokens', 'fix', 'symmetry', 'class', 'where'];

export function planFormula(manifest: Manifest): Plan {
  const stored = manifest.question as unknown as StripQuestion;
  const { command } = stored;
  if (command !== 'min' && command !== 'max') throw notCovered(`${quote(command)} for every length`);
  requireCovered(stored, FIELDS, 'a question');
  const question = { ...questionOf(command, atLength(stored, MOST_REACH + 1)), size: stored.size };
  const { game, size, symmetry, where = [] } = question;
  const terms = stripTerms(question);
  const isPlain = typeof game === 'string' && symmetry.length + where.length === 0;
  const words = [
    command,
    game === 'subsets' ? [] : (question.class ?? []),
    gameWord(game),
    stripName(size).split(':'),
  ].flat();
  return {
    name: moduleName(words, isPlain ? undefined : question),
    write: async (project) => write(project, question, terms, (manifest.claim as FormulaClaim).formula),
  };
}

function write(
  project: Project,
  { command }: StripQuestion,
  terms: StripTerms,
  formula: LengthFormula,
): Theorem {
  const { game, hypotheses } = terms;
  const modules = new Set(['StripTall', ...hypotheses.map(({ module }) => module)]);
  const imports = ['Penult.Questions', ...[...modules].map((module) => `Penult.Sweep.${module}`)];
  const { from, period, step } = formula;
  const optimum = command === 'min' ? 'Fewest' : 'Most';
  const all = hypotheses.map(({ holds }) => holds);
  const wanted = all.length === 1 ? all[0].replace(/^\((∀.*)\)$/, '$1') : all.join(' ∧\n        ');
  const value = valueTerm(formula);
  const statement = `∀ n, 0 < n → ${optimum} ${game}.tokens\n      (fun ${wanted === 'True' ? '_' : 'p'} => ${wanted})\n      (${value})`;
  const automaton = hypotheses
    .map(({ decides }) => decides)
    .reduceRight((rest, decides) => `(${decides}.and\n  ${rest})`);
  project.module('Evidence', imports, [
    'open Sweep',
    'set_option linter.unusedVariables false',
    `def value (n : Nat) : Option Nat := ${value}`,
    `theorem grows : Grows value ${from} ${period} ${step} := fun n late => by
  simp only [value${from > 1 ? `, if_neg (show ¬ n < ${from} by omega), if_neg (show ¬ n + ${period} < ${from} by omega)` : ''}]
  all_goals try rw [Nat.add_mod_right]
  all_goals try split
  all_goals first | rfl | exact congrArg some (by dsimp only; omega)`,
    `theorem formula : ${statement} :=\n  ${automaton}.${optimum.toLowerCase()} grows (by native_decide)`,
  ]);
  return { definitions: [], statement, proof: 'Evidence.formula' };
}

/** The value at length `n`, as an `Option Nat`. */
function valueTerm(formula: LengthFormula): string {
  const { from, period, values } = formula;
  const early = values.slice(0, from - 1).map((value) => (value === null ? 'none' : `some ${value}`));
  const lengths = Array.from({ length: period }, (_, i) => from + i).sort(
    (a, b) => (a % period) - (b % period),
  );
  const cases = lengths.map((n, rest) => `| ${rest + 1 < period ? rest : '_'} => ${quotient(formula, [n])}`);
  const late = quotient(formula, lengths) ?? [`match n % ${period} with`, ...cases].join('\n        ');
  return from === 1 ? late : `if n < ${from} then ${list(early)}[n - 1]! else ${late}`;
}

/** One quotient, rounded down, that is the value at these lengths and at each period after them. Null if none is. */
function quotient(formula: LengthFormula, lengths: number[]): string | null {
  const { period, step } = formula;
  const values = lengths.flatMap((n) => valueAt(formula, n) ?? []);
  if (values.length < lengths.length) return values.length === 0 ? 'none' : null;
  const common = Number(gcd(BigInt(period), BigInt(step)));
  const [slope, divisor] = [step / common, period / common];
  const constants = lengths.map((n, i) => values[i] * divisor - slope * n);
  const constant = Math.max(...constants);
  if (constant - Math.min(...constants) >= divisor) return null;
  if (slope === 0) return `some ${constant}`;
  const product = slope === 1 ? 'n' : `${slope} * n`;
  const sum = constant === 0 ? product : `${product} ${constant < 0 ? '-' : '+'} ${Math.abs(constant)}`;
  if (divisor > 1) return `some (${constant === 0 ? sum : `(${sum})`} / ${divisor})`;
  return sum === 'n' ? 'some n' : `some (${sum})`;
}
