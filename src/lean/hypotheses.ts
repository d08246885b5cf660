// Which positions a question is about: as hypotheses that a referee reads, and as the library's `Question`.

import { quote } from '../trusted/base/text.js';
import { winningCells } from '../trusted/placement/games.js';
import { type PenultQuestion, questionGame } from '../trusted/placement/question.js';
import { type BoardTerms, boardTerms } from './board-terms.js';
import { conditionsData, conditionsDefinitions, scoreDefinition, UNFOLD } from './condition-terms.js';
import { type GameData, type GameTerms, gameData, gameTerms } from './game-terms.js';
import { camelCase, cellList, decideBy, list, notCovered, sizeTerm } from './terms.js';

/** Up to this much work in the sets, and in the inequalities, the kernel holds them to their rules in seconds. */
const KERNEL_WORK = { sets: 150, conditions: 1500 };

export interface Hypothesis {
  /** `kind`, or its field in `Question.Allows`. */
  name: 'vacant' | 'kind' | 'full' | 'empty' | 'symmetric' | 'meets';
  /** Of the position `p`. */
  holds: string;
}

export interface Hypotheses {
  board: BoardTerms;
  game: GameTerms & GameData;
  /** What the statement needs beside the library's definitions. */
  definitions: string[];
  all: Hypothesis[];
  /** The term for the number of tokens of `p`. */
  tokens: string;
  /** The share of the kernel's patience that one pass over the sets and inequalities takes. */
  load: number;
  /** Defines `question`. Proves `same`, that its game is the one stated, and `allowed`, that the hypotheses imply its own. */
  evidence: string[];
}

export function hypothesesOf(question: PenultQuestion): Hypotheses {
  const { class: kind = 'penult', symmetry, where = [], score } = question;
  requireTodaysClass(question);
  const board = boardTerms(question.size);
  const { grid } = board;
  const game = { ...gameTerms(question.game, board), ...gameData(question.game, board) };
  const definitions = [
    ...board.holes,
    ...game.definitions,
    ...(where.length > 0 ? conditionsDefinitions(where, board, question.game) : []),
    ...(score ? [scoreDefinition(score, grid)] : []),
  ];
  const conditions = conditionsData(where, board, question.game);

  const hasHoles = grid.holes.size > 0;
  const marks = question.fix?.join('') ?? '';
  const [full, empty] = [...'X.'].map((mark) => grid.open.filter((cell) => marks[cell] === mark));
  const motions = list(symmetry.map(camelCase));
  const position = hasHoles ? `(${game.term}.blocked (hole ·) p)` : 'p';
  const possible: [isAsked: boolean, name: Hypothesis['name'], holds: string, ...fields: string[]][] = [
    [hasHoles, 'vacant', '(∀ c, hole c → ¬ p c)', 'hole := hole'],
    [kind !== 'any', 'kind', `${game.term}.${camelCase(`-${kind}`)} ${position}`],
    [full.length > 0, 'full', `(∀ c ∈ ${cellList(grid, full)}, p c)`, `full := ${cellList(grid, full)}`],
    [
      empty.length > 0,
      'empty',
      `(∀ c ∈ ${cellList(grid, empty)}, ¬ p c)`,
      `empty := ${cellList(grid, empty)}`,
    ],
    [
      symmetry.length > 0,
      'symmetric',
      `(∀ motion ∈ ${motions}, Symmetric motion p)`,
      `motions := ${motions}`,
    ],
    [where.length > 0, 'meets', 'conditions p', ...conditions.fields],
  ];
  const asked = possible.filter(([isAsked]) => isAsked);
  const all = asked.map(([, name, holds]) => ({ name, holds }));
  const fields = [`rules := ${game.rules}`, `kind := .${kind}`, ...asked.flatMap(([, , , ...own]) => own)];

  // A rule may try far more places than it finds sets, so only the kernel's work on a list is known.
  const setsLoad = game.isPlain || question.game === 'subsets' ? game.work / KERNEL_WORK.sets : Infinity;
  const conditionsLoad =
    where.length > 0 ? (conditions.work + grid.cells.length ** 2) / KERNEL_WORK.conditions : 0;
  const restrictions = all
    .filter(({ name }) => name !== 'kind')
    .map(({ name }) =>
      name === 'meets' ? `meets := follows.meets meets${hasHoles ? ' vacant' : ''}` : name,
    );
  const inClass = kind === 'any' ? 'trivial' : `Question.inClass_of${hasHoles ? '_blocked' : ''} same kind`;
  const evidence = [
    `def question : Question ${sizeTerm(grid)} := {\n  ${fields.join(',\n  ')} }`,
    ...(kind === 'any'
      ? []
      : [`theorem same : ${game.term} = question.rules.game := ${game.same(decideBy(setsLoad <= 1))}`]),
    ...(where.length > 0
      ? [
          `theorem follows : question.Follows conditions question.choices := by\n  ${UNFOLD}\n  ${decideBy(conditionsLoad <= 1)}`,
        ]
      : []),
    `theorem allowed (p : Position ${sizeTerm(grid)})${all.map(({ name, holds }) => ` (${name} : ${holds})`).join('')} :
    question.InClass p ∧ question.Allows p :=\n  ⟨${inClass}, { ${restrictions.join(', ')} }⟩`,
  ];
  return {
    board,
    game,
    definitions: [...new Set(definitions)],
    all,
    tokens: `${game.term}.tokens p`,
    load: game.work / KERNEL_WORK.sets + conditionsLoad,
    evidence,
  };
}

/** Release 1.1 never called a full board live. The library's `Live` and `Saturated` say what they do today. */
function requireTodaysClass(question: PenultQuestion): void {
  if (!question.meaning || (question.class !== 'live' && question.class !== 'saturated')) return;
  const game = questionGame({ ...question, meaning: undefined });
  if (!winningCells(game, new Uint8Array(game.rows * game.columns).fill(1)))
    throw notCovered(
      `${quote(question.class)} as Penult 1.1 read it, on a board where no road or winning set fits`,
    );
}
