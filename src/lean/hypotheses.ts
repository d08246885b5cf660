// Which positions a question is about: as hypotheses that a referee reads, and as the library's `Question`.

import { gridOf } from '../../encodings/boards.js';
import { choicesOf } from '../../encodings/conditions.js';
import type { Choice, Inequality } from '../../encodings/formula/linear.js';
import { stepsOf } from '../../encodings/games.js';
import type { Size } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { printable } from '../trusted/base/text.js';
import { type PenultQuestion, questionSize } from '../trusted/placement/question.js';
import { requireUnaryCount } from './refutation.js';
import { camelCase, cellList, cellTerm, type GameTerms, gameTerms, list, sizeTerm } from './terms.js';

const MAX_CONDITION_TERMS = 4096;
/** Heavier weights are added bit by bit, and only the unary counter is proved. */
const MAX_WEIGHT = 8;

/** `name` is that of its field in `Question.Allows`, and `field` is what it sets in `Question`. */
interface Restriction {
  name: string;
  field: string;
  holds: string;
}

export interface Hypotheses {
  terms: GameTerms;
  /** What the statement needs beside the library's definitions. */
  definitions: string[];
  /** The definition in `Game` of the class, such as `Penult`. Null if any position will do. */
  kind: string | null;
  restrictions: Restriction[];
  /** A term of type `Question`. */
  question: string;
}

export function hypothesesOf(question: PenultQuestion): Hypotheses {
  const { class: kind = 'penult', symmetry, where = [] } = question;
  const size = questionSize(question);
  const terms = gameTerms(question.game, size);
  const marks = [...(question.fix?.join('') ?? '')];
  const fixed = (mark: string): number[] => [...marks.keys()].filter((cell) => marks[cell] === mark);
  const [full, empty] = [cellList(size, fixed('X')), cellList(size, fixed('.'))];
  const motions = list(symmetry.map(camelCase));
  const restrictions = [
    { name: 'full', field: `full := ${full}`, holds: `(∀ c ∈ ${full}, p c)` },
    { name: 'empty', field: `empty := ${empty}`, holds: `(∀ c ∈ ${empty}, ¬ p c)` },
    {
      name: 'symmetric',
      field: `motions := ${motions}`,
      holds: `(∀ motion ∈ ${motions}, Symmetric motion p)`,
    },
    { name: 'meets', field: 'conditions := conditions', holds: 'Meets conditions p' },
  ].filter((_, i) => [fixed('X'), fixed('.'), symmetry, where][i].length > 0);
  const fields = [`rules := ${terms.rules}`, `kind := .${kind}`, ...restrictions.map(({ field }) => field)];
  return {
    terms,
    definitions: [...terms.definition, ...(where.length > 0 ? [conditionsDefinition(question)] : [])],
    kind: kind === 'any' ? null : camelCase(`-${kind}`),
    restrictions,
    question: `({ ${fields.join(', ')} } : Question ${sizeTerm(size)})`,
  };
}

/** The inequalities are spelt out, so that the theorem does not rest on how Penult reads a condition. */
function conditionsDefinition(question: PenultQuestion): string {
  const grid = gridOf(question.size);
  const neighbours = grid.neighbours(stepsOf(question.game, grid));
  const groups = (question.where ?? []).map((condition) => {
    if (!['compare', 'each', 'no', 'some'].includes(condition.form))
      throw new InputError(`the Lean library does not cover the condition "${condition.form}"`);
    return { text: printable(condition.text), choices: choicesOf(grid, neighbours, condition) };
  });
  const inequalities = groups.flatMap(({ choices }) => choices.flat());
  if (inequalities.flatMap(({ terms }) => terms).length > MAX_CONDITION_TERMS)
    throw new InputError(`the conditions are past the limit of ${MAX_CONDITION_TERMS} terms in all for Lean`);
  inequalities.forEach(requireCountable);
  const lines = groups.map(({ text, choices }) =>
    [`\n  -- ${text}`, ...choices.map((choice) => `${choiceTerm(questionSize(question), choice)},`)].join(
      '\n  ',
    ),
  );
  return `abbrev conditions : List (List (Inequality ${sizeTerm(grid)})) := [${lines.join('')}\n]`;
}

function choiceTerm(size: Size, choice: Choice): string {
  const inequality = ({ terms, most }: Inequality): string =>
    `⟨${list(terms.map(([cell, weight]) => `(${cellTerm(size, cell)}, ${weight})`))}, ${most}⟩`;
  return `[${choice.map(inequality).join(',\n   ')}]`;
}

function requireCountable({ terms, most }: Inequality): void {
  const room = terms.reduce((sum, [, weight]) => sum - Math.min(weight, 0), most);
  const total = terms.reduce((sum, [, weight]) => sum + Math.abs(weight), 0);
  const isOneClause = terms.every(([, weight]) => total - Math.abs(weight) <= room);
  if (isOneClause) return;
  if (terms.some(([, weight]) => Math.abs(weight) > MAX_WEIGHT))
    throw new InputError(`the Lean library does not cover a condition with a weight above ${MAX_WEIGHT}`);
  requireUnaryCount(room, total);
}
