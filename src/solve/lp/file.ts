// A linear model for other solvers, as an LP or OPB file.

import { type LinearModel, type Row, rowsWithGoal, type Term } from '../../../encodings/formula/linear.js';

/** Some readers of LP files take no line past 255 characters. */
const WORDS_A_LINE = 8;

/** The CPLEX LP format, as CBC, HiGHS, SCIP, GLPK and Gurobi read it. Comments are single lines. */
export function writeLp(model: LinearModel, comments: readonly string[] = []): string {
  const { variables, objective } = model;
  const sum = (terms: readonly Term[]): string =>
    wrapped(
      (terms.length > 0 ? terms : [[0, 0]]).map(
        ([v, coefficient]) => `${coefficient < 0 ? '-' : '+'} ${Math.abs(coefficient)} ${variables[v].name}`,
      ),
    );
  const rows = rowsWithGoal(model);
  // CBC drops a variable that only the bounds name.
  const used = new Set([objective, ...rows].flatMap(({ terms }) => terms.map(([v]) => v)));
  const unused = variables.flatMap((_, v): Term[] => (used.has(v) ? [] : [[v, 0]]));
  const integers = variables.filter(({ integer }) => integer).map(({ name }) => name);
  return lines([
    ...comments.map((comment) => `\\ ${comment}`),
    objective.sense === 'min' ? 'Minimize' : 'Maximize',
    ` objective: ${sum([...objective.terms, ...unused])}`,
    'Subject To',
    ...rows.map(({ terms, sense, rhs }, r) => ` row_${r}: ${sum(terms)} ${sense} ${rhs}`),
    'Bounds',
    ...variables.map(({ name, upper }) => ` 0 <= ${name} <= ${upper}`),
    ...(integers.length > 0 ? ['Generals', ` ${wrapped(integers)}`] : []),
    'End',
  ]);
}

/**
 * The format of the pseudo-Boolean competitions, for a model of 0-1 variables. The header is the short one, since clasp
 * refuses the fields that were added in 2024. Variables are numbered as in Penult's DIMACS
 * files: x1 is true, and the model's variable v is x(v + 2). OPB only minimises, so a maximum has its sign changed.
 */
export function writeOpb(model: LinearModel, comments: readonly string[] = []): string {
  const { variables, objective } = model;
  if (variables.some(({ upper, integer }) => upper !== 1 || !integer)) {
    throw new RangeError('OPB holds only 0-1 variables');
  }
  const sum = (terms: readonly Term[], sign: number): string =>
    terms.map(([v, a]) => `${sign * a > 0 ? '+' : ''}${sign * a} x${v + 2}`).join(' ');
  const constraint = ({ terms, sense, rhs }: Row): string => {
    const [sign, relation] = [sense === '<=' ? -1 : 1, sense === '=' ? '=' : '>='];
    if (terms.length === 0) return `+1 x1 ${relation} ${sign * rhs + 1} ;`;
    return `${sum(terms, sign)} ${relation} ${sign * rhs} ;`;
  };
  const rows = rowsWithGoal(model);
  return lines([
    `* #variable= ${variables.length + 1} #constraint= ${rows.length + 1}`,
    ...comments.map((comment) => `* ${comment}`),
    ...variables.flatMap(({ name }, v) => (name.startsWith('y_') ? [] : [`* x${v + 2} ${name}`])),
    ...(objective.terms.length > 0
      ? [`min: ${sum(objective.terms, objective.sense === 'min' ? 1 : -1)} ;`]
      : []),
    '+1 x1 >= 1 ;',
    ...rows.map(constraint),
  ]);
}

function wrapped(words: readonly string[]): string {
  return words.map((word, i) => (i === 0 ? '' : i % WORDS_A_LINE === 0 ? '\n   ' : ' ') + word).join('');
}

const lines = (list: string[]): string => `${list.join('\n')}\n`;
