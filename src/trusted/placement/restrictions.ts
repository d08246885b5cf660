// What a question may demand of a board, as the rules judge it. encodings/restrictions.ts says each again as a formula.

import { countTokens } from '../base/board.js';
import { InputError } from '../base/errors.js';
import { plural } from '../base/text.js';
import type { Permutation } from '../boards/geometry.js';
import { positionFault } from '../boards/geometry.js';
import { CLASS_NOUNS, classFault } from './analysis.js';
import { conditionFault, keepsConditions, scoreWeights } from './conditions.js';
import { type PlacementGame, positionOf } from './games.js';
import { allowedTokens, type PenultQuestion, questionGame } from './question.js';
import {
  gameSymmetries,
  generatedGroup,
  generatorsOf,
  givenSymmetries,
  groupOf,
  keepsRules,
  mostSymmetries,
  permutationOf,
} from './symmetry.js';

/** A condition as it reads after "with". */
const CONDITION_WORDS = new Map([
  ['connected', 'connected tokens'],
  ['acyclic', 'no cycle of tokens'],
]);

/** Every field of a question that narrows the positions of its game. */
export type RestrictionName = Exclude<keyof PenultQuestion, 'command' | 'game' | 'size' | 'meaning'>;

interface Restriction {
  /** Phrases that can follow "boards with". */
  words(question: PenultQuestion): string[];
  /** Why the board does not meet it, or null. */
  fault(question: PenultQuestion, board: readonly string[], game: PlacementGame): string | null;
  /** A test that passes only permutations which map the boards that meet it to boards that do. */
  keptBy(question: PenultQuestion, game: PlacementGame): (image: Permutation) => boolean;
}

/** In the order in which a sentence names them. */
const RESTRICTIONS: Record<RestrictionName, Restriction> = {
  symmetry: {
    words: ({ symmetry }) => symmetry.map((name) => `${name} symmetry`),
    fault: ({ symmetry }, board, game) => {
      const broken = symmetry.find((name) => !keeps(permutationOf(name, game), board.join('')));
      return broken ? `it lacks ${broken} symmetry` : null;
    },
    keptBy: ({ symmetry }, game) => {
      const demanded = generatedGroup(symmetry, game);
      const orbit = demanded[0].map((cell) => Math.min(...demanded.map((image) => image[cell])));
      return (image) => orbit.every((first, cell) => orbit[image[cell]] === orbit[image[first]]);
    },
  },
  fix: {
    words: ({ fix }) => (fix ? [`the fixed cells ${fix.join('/')}`] : []),
    fault: ({ fix }, board) =>
      fix?.some((row, r) => [...row].some((mark, c) => mark !== '?' && mark !== board[r][c]))
        ? 'it differs from the fixed cells'
        : null,
    keptBy:
      ({ fix }) =>
      (image) =>
        keeps(image, fix?.join('') ?? ''),
  },
  where: {
    words: ({ where = [] }) =>
      where.map(({ text }) => CONDITION_WORDS.get(text) ?? text.replace(' has ', ' having ')),
    fault: ({ where = [] }, board, game) => {
      for (const condition of where) {
        const fault = conditionFault(condition, board, game);
        if (fault) return `it fails "${condition.text}": ${fault.reason}`;
      }
      return null;
    },
    keptBy: ({ where = [] }, game) => keepsConditions(where, game),
  },
  score: {
    words: () => [],
    fault: () => null,
    keptBy: ({ score }, game) => {
      const weights = score ? scoreWeights(score, game).weights : [];
      return (image) => keeps(image, weights);
    },
  },
  tokens: {
    words: ({ tokens }) => (tokens === null ? [] : [tokensInWords(tokens)]),
    fault: (question, board) => {
      const [[least, most], tokens] = [allowedTokens(question), countTokens(board)];
      return tokens < least || tokens > most ? `its ${tokens} tokens are not within ${least}..${most}` : null;
    },
    keptBy: () => () => true,
  },
  class: {
    words: () => [],
    fault: (question, board, game) => {
      const fault = classFault(question.class ?? 'penult', game, positionOf(game, board).filled);
      return fault && `it is not ${question.class === 'ult' ? 'an' : 'a'} ${nounOf(question)}: ${fault}`;
    },
    keptBy: () => () => true,
  },
};

const NAMES = Object.keys(RESTRICTIONS) as RestrictionName[];

/** The restrictions that the question uses. */
export function restrictionsOf(question: PenultQuestion): RestrictionName[] {
  return NAMES.filter((name) => [question[name] ?? []].flat().length > 0);
}

/** "penult", "live position". */
export function nounOf(question: Pick<PenultQuestion, 'class'>): string {
  return CLASS_NOUNS[question.class ?? 'penult'];
}

export function restrictionsInWords(question: PenultQuestion): string[] {
  return NAMES.flatMap((name) => RESTRICTIONS[name].words(question));
}

/** Why `board` is not of the kind asked for, or null if it is. This does not test whether the board is optimal. */
export function objection(
  question: PenultQuestion,
  board: readonly string[],
  game = questionGame(question),
): string | null {
  const misfit = positionFault(game.board, board);
  if (misfit) return `it is not a ${game.board.name} board of X and . (${misfit})`;
  for (const name of NAMES.toReversed()) {
    const fault = RESTRICTIONS[name].fault(question, board, game);
    if (fault) return fault;
  }
  return null;
}

/** The group under which a question's boards fall into classes. */
export interface Group {
  /** Such as "shifts, rotations and reflections". The members are those of them that keep the whole question. */
  words: string;
  /** The identity first. Null if the group is too large to list. */
  members: Permutation[] | null;
}

export function groupInWords(question: PenultQuestion): string {
  const hasOwn = givenSymmetries(question.game).length > 0;
  return `${questionGame(question).board.group}${hasOwn ? " and the rules' own symmetries" : ''}`;
}

export function questionGroup(question: PenultQuestion): Group {
  const game = questionGame(question);
  const given = givenSymmetries(question.game);
  const words = groupInWords(question);
  const tests = NAMES.map((name) => RESTRICTIONS[name].keptBy(question, game));
  const { motions, shifts } = generatorsOf(game);
  const [offered, keepsGame] = [[...motions, ...shifts], keepsRules(game)];
  // With the rules' own symmetries, only those of the board that keep the rules may be multiplied.
  const kept = (): Permutation[] =>
    game.board.kind === 'rectangle' ? gameSymmetries(game) : offered.filter(keepsGame);
  const generators = given.length > 0 ? [...kept(), ...given] : offered;
  const keepsAll = (image: Permutation): boolean => keepsGame(image) && tests.every((test) => test(image));
  const group = groupOf(generators, game);
  return { words, members: group && (generators.every(keepsAll) ? group : group.filter(keepsAll)) };
}

/** The members of the question's group. Refuses a group that is too large to list. */
export function questionSymmetries(question: PenultQuestion): Permutation[] {
  const { words, members } = questionGroup(question);
  if (members) return members;
  throw new InputError(
    `classes are limited to ${mostSymmetries(questionGame(question))} symmetries on this board, and the ${words} are more`,
  );
}

function keeps(image: Permutation, values: ArrayLike<unknown>): boolean {
  return image.every((to, from) => values[to] === values[from]);
}

export function tokensInWords(tokens: NonNullable<PenultQuestion['tokens']>): string {
  if (typeof tokens === 'string') return `the ${tokens === 'min' ? 'fewest' : 'most'} tokens possible`;
  const { min, max } = tokens;
  if (max === null) return `at least ${plural(min ?? 0, 'token')}`;
  if (min === max) return `exactly ${plural(max, 'token')}`;
  return min ? `${min} to ${max} tokens` : `at most ${plural(max, 'token')}`;
}
