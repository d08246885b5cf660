// Conditions and scores as a theorem states them, by their rules, and as the inequalities that formulas are made from.
// Lean derives inequalities from the rules, and checks these against them.

import { choicesOf } from '../../encodings/conditions.js';
import type { Term } from '../../encodings/formula/linear.js';
import { neighboursFor } from '../../encodings/games.js';
import { printable, quote } from '../trusted/base/text.js';
import type { Condition, Region, Relation, Score, TokenSum } from '../trusted/placement/condition-text.js';
import type { Game } from '../trusted/placement/games.js';
import { type BoardTerms, latticeOf, neighboursOf, type Stated } from './board-terms.js';
import { MAX_ROWS } from './game-terms.js';
import { integer, list, notCovered, packedCells, packedList, rowsOf, type Size, sizeTerm } from './terms.js';

/** Lean finds a rule's inequalities as instances, which mention the rule. Compiled code can run them only once they are unfolded. */
export const UNFOLD =
  'dsimp only [Question.Follows, Question.Scores, Linear.choices, Affine.terms, Affine.constant]';

const REGIONS = {
  board: 'wholeBoard',
  border: 'border',
  corners: 'corners',
  diagonal: 'onDiagonal',
  antidiagonal: 'onAntidiagonal',
};

const MARKS: Record<string, string> = { X: '.token', '.': '.empty', '?': '.free' };

function regionTerm(region: Region, { rows, columns }: Size): string {
  if (typeof region === 'string') return REGIONS[region];
  const ends = (limits: number[], length: number): string[] =>
    limits.map((at) => integer(at < 0 ? at + length : at));
  return `(block ${[...ends(region.rows, rows), ...ends(region.columns, columns)].join(' ')})`;
}

function sumTerm({ terms, constant }: TokenSum, size: Size): string {
  const parts = terms.map(({ times, region }) => ({
    times,
    count: `tokensIn ${regionTerm(region, size)} p`,
  }));
  const all = constant !== 0 || parts.length === 0 ? [...parts, { times: constant, count: '' }] : parts;
  const written = all.map(({ times, count }, i) => {
    const [sign, factor] = i === 0 ? ['', times] : [times < 0 ? ' - ' : ' + ', Math.abs(times)];
    return sign + (count ? (factor === 1 ? count : `${factor} * ${count}`) : factor);
  });
  return `(${written.join('')} : Int)`;
}

function compared(left: string, relation: Relation, right: string): string {
  const sign = { '<=': '≤', '>=': '≤', '<': '<', '>': '<', '=': '=' }[relation];
  return relation.startsWith('>') ? `${right} ${sign} ${left}` : `${left} ${sign} ${right}`;
}

function conditionTerm(condition: Condition, board: BoardTerms, game: Game): Stated {
  const { grid } = board;
  const eachCell = `∀ c, ${grid.holes.size > 0 ? '¬ hole c → ' : ''}`;
  const windows = (rows: readonly ArrayLike<unknown>[], quantifier: string, holds: string): Stated => ({
    term: `${quantifier} window ∈ lattice.windows ${rows.length} ${rows[0].length}, ${holds}`,
    definitions: latticeOf(board).definitions,
  });
  switch (condition.form) {
    case 'compare': {
      const [left, right] = [condition.left, condition.right].map((sum) => sumTerm(sum, grid));
      return { term: compared(left, condition.relation, right), definitions: [] };
    }
    case 'no':
    case 'some': {
      const shows = `Shows ${list([...condition.pattern.join('')].map((mark) => MARKS[mark]))} window p`;
      return condition.form === 'no'
        ? windows(condition.pattern, '∀', `¬ ${shows}`)
        : windows(condition.pattern, '∃', shows);
    }
    case 'each': {
      const { family, relation, bound } = condition;
      const bounded = (amount: string): string =>
        compared(amount, relation, bound < 0 ? `(${bound} : Int)` : `${bound}`);
      if (typeof family !== 'string')
        return windows(family, '∀', bounded(`weigh ${list(family.flat())} window p`));
      if (family === 'neighbourhood') {
        const { term, definitions } = neighboursOf(board, game);
        return { term: eachCell + bounded(`tokensIn (fun d => d = c ∨ ${term} c d) p`), definitions };
      }
      const [axis, length] = family === 'row' ? [1, grid.rows] : [2, grid.columns];
      const hasCell = grid.holes.size > 0 ? `(∃ c, ¬ hole c ∧ c.${axis} = ${family}) → ` : '';
      return {
        term: `∀ ${family} : Fin ${length}, ${hasCell}${bounded(`tokensIn (·.${axis} = ${family}) p`)}`,
        definitions: [],
      };
    }
    case 'neighbours': {
      const { quantifier, subject, least, most } = condition;
      const { term, definitions } = neighboursOf(board, game);
      const count = `tokensIn (${term} c) p`;
      const [low, high] =
        quantifier === 'each'
          ? [`${least} ≤ ${count}`, `${count} ≤ ${most}`]
          : [`${count} < ${least}`, `${most} < ${count}`];
      const limits = most === null ? [low] : least === 0 ? [high] : [low, high];
      const isExact = quantifier === 'each' && least === most;
      const holds = isExact ? `${count} = ${most}` : limits.join(quantifier === 'each' ? ' ∧ ' : ' ∨ ');
      return {
        term: eachCell + { cell: '', token: 'p c → ', 'empty cell': '¬ p c → ' }[subject] + holds,
        definitions,
      };
    }
    default:
      throw notCovered(`the condition ${quote(condition.form)}`);
  }
}

/** A sum of constants does not mention the position, and Lean would warn of its name. */
const binder = (body: string, size: Size): string =>
  `(${/ p\b/.test(body) ? 'p' : '_'} : Position ${sizeTerm(size)})`;

/** Defines `conditions`, a predicate on positions. */
export function conditionsDefinitions(where: Condition[], board: BoardTerms, game: Game): string[] {
  const stated = where.map((condition) => conditionTerm(condition, board, game));
  const lines = stated.map(
    ({ term }, i) => `\n  -- ${printable(where[i].text)}\n  ${where.length > 1 ? `(${term})` : term}`,
  );
  return [
    ...stated.flatMap(({ definitions }) => definitions),
    `abbrev conditions ${binder(lines.join(), board.grid)} : Prop :=${lines.join(' ∧')}`,
  ];
}

export function scoreDefinition(score: Score, size: Size): string {
  const term =
    'sum' in score
      ? sumTerm(score.sum, size)
      : `total (fun c => ((${rowsOf(score.weights.map(list))} : List (List Int)).getD c.1 []).getD c.2 0) p`;
  return `noncomputable abbrev score ${binder(term, size)} : Int := ${term}`;
}

/** A `Terms`. */
export const termsTerm = (size: Size, terms: readonly Term[]): string =>
  `(${packedList(
    size,
    terms.map(([cell]) => cell),
  )}.zip ${list(terms.map(([, weight]) => weight))})`;

/** The fields `conditions` and `bans` of a `Question`. `work` is what it takes to compare them with others. */
export function conditionsData(
  where: Condition[],
  { grid }: BoardTerms,
  game: Game,
): { fields: string[]; work: number } {
  const neighbours = neighboursFor(game, grid);
  const counts = where.filter((condition) => condition.form === 'neighbours');
  const choices = where.flatMap((each) =>
    each.form === 'neighbours' ? [] : choicesOf(grid, neighbours, each),
  );
  if (choices.flat().length > MAX_ROWS)
    throw notCovered(`conditions that make over ${MAX_ROWS} inequalities`);
  const written = choices.map((choice) =>
    list(choice.map(({ terms, most }) => `⟨${termsTerm(grid, terms)}, ${most}⟩`)),
  );
  const lists = `(neighbourLists ${sizeTerm(grid)} ${list(grid.open.map((cell) => packedCells([cell, ...neighbours[cell]])))})`;
  const bans = counts.map(({ quantifier, subject, least, most }) => {
    const content = subject === 'cell' ? 'none' : `(some ${subject === 'token'})`;
    return `bans ${quantifier === 'each'} ${content} ${least} ${most === null ? 'none' : `(some ${most})`} ${lists}`;
  });
  const lengths = [
    ...choices.flat().map(({ terms }) => terms.length),
    ...counts.flatMap(() => neighbours.map(({ length }) => 2 * length + 1)),
  ];
  return {
    fields: [
      ...(written.length > 0 ? [`conditions := ${rowsOf(written)}`] : []),
      ...(bans.length > 0 ? [`bans := ${bans.join(' ++\n    ')}`] : []),
    ],
    work: lengths.reduce((sum, length) => sum + length ** 2, 0),
  };
}
