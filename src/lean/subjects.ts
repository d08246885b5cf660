// Which of a question's formulas a theorem rests on, and each as a `Subject` of lean/Penult/Encoding/Penults.lean.

import { gridOf } from '../../encodings/boards.js';
import { CLASSES } from '../../encodings/classes.js';
import { Cnf, holds, TRUE } from '../../encodings/formula/cnf.js';
import { gameOn } from '../../encodings/games.js';
import { candidatesFor, encodePenults, type PenultSubject, tokenVariable } from '../../encodings/penults.js';
import { restrictionsOn } from '../../encodings/restrictions.js';
import { encodeRoads } from '../../encodings/roads.js';
import { keepsQuotas } from '../../encodings/winning-sets.js';
import type { SatProblem } from '../solve/cubes/problem.js';
import { boardWhere } from '../trusted/base/board.js';
import { parseAs } from '../trusted/base/json.js';
import { clumpsOf } from '../trusted/base/neighbours.js';
import { cellCount } from '../trusted/boards/geometry.js';
import type { LratRefutation, Refutation } from '../trusted/certificate/manifest.js';
import { penultSubject } from '../trusted/placement/claim.js';
import {
  type PenultQuestion,
  questionGame,
  questionSize,
  type Range,
} from '../trusted/placement/question.js';
import { inEncoding } from './refutation.js';
import { list, packedCells, sizeTerm } from './terms.js';

export interface Subject {
  subject: PenultSubject;
  stored?: LratRefutation;
}

export function storedSubjects(refutations: readonly Refutation[]): Subject[] {
  return [1, 2]
    .flatMap((version) => inEncoding(refutations, { name: 'penults', version }))
    .map((stored) => ({ subject: parseAs(penultSubject, stored.subject), stored }));
}

/**
 * Formulas whose ranges together hold the wanted ones: the certificate's own where they serve, and new ones for what they
 * leave. The ranges are of tokens, or with `tokens`, of the scores of boards that have so many.
 */
export function subjectsFor(
  question: PenultQuestion,
  wanted: Range[],
  stored: Subject[],
  tokens?: Range,
): Subject[] {
  const subjects: Subject[] = [];
  let left = wanted.filter(([least, most]) => least <= most);
  for (const each of stored) {
    const { score, tokens: counts } = each.subject;
    const serves = tokens ? score && counts[0] <= tokens[0] && tokens[1] <= counts[1] : !score;
    const [from, to] = score ?? counts;
    if (!serves || !left.some(([least, most]) => from <= most && least <= to)) continue;
    subjects.push(each);
    left = left
      .flatMap(([least, most]): Range[] => [
        [least, Math.min(most, from - 1)],
        [Math.max(least, to + 1), most],
      ])
      .filter(([least, most]) => least <= most);
  }
  const version = questionGame(question).kind === 'roads' && !question.class ? { version: 2 as const } : {};
  const fresh = left.map((range) => ({
    subject: {
      ...(tokens ? { tokens, score: range } : { tokens: range }),
      symmetryBreaking: true,
      ...version,
    },
  }));
  return [...subjects, ...fresh];
}

/** The term repeats the choices that `encodePenults` makes. Lean checks that each is sound. */
export function subjectTerm(
  question: PenultQuestion,
  subject: PenultSubject,
): { term: string; symmetries: number } {
  const grid = gridOf(question.size);
  const game = gameOn(question.game, grid, question);
  const unused = grid.cells.map(() => TRUE);
  const keepsRules =
    'steps' in game
      ? encodeRoads(new Cnf(), grid, game, unused, CLASSES.any).keptBy
      : keepsQuotas(game.quotas);
  const { keptBy } = restrictionsOn(grid, question, subject);
  const symmetries = (subject.symmetryBreaking ? candidatesFor(question, grid, game, subject) : []).filter(
    (image) => keepsRules(image) && keptBy(image),
  );
  const isTuned = subject.version === 2 && 'steps' in game && !question.class;
  const gaps = question.game === 'tak-king' ? 'byBlocks' : grid.rows >= grid.columns ? 'byRows' : 'byColumns';
  const fields = [
    `least := ${subject.tokens[0]}, most := ${subject.tokens[1]}`,
    ...('steps' in game ? [`tokens := byBlocks ${sizeTerm(grid)}`] : []),
    ...(isTuned
      ? [`gaps := ${gaps} ${sizeTerm(grid)}, orbits := true, corners := ${typeof question.game === 'string'}`]
      : []),
    `symmetries := ${list(symmetries.map(packedCells))}`,
  ];
  return { term: `{ ${fields.join(', ')} }`, symmetries: symmetries.length };
}

/** No model answers the question, so each is ruled out by making a cut of each of its groups of tokens. */
export function problemOf(question: PenultQuestion, subject: PenultSubject): SatProblem<never> {
  const game = questionGame(question);
  const ends = (subject.score ?? subject.tokens).map((end) => String(end).replace('-', 'minus'));
  return {
    name: `${subject.score ? 'score' : 'tokens'}-${ends.join('-')}`,
    subject,
    encode: (cuts) => encodePenults(question, subject, cuts),
    judge: (model) => {
      const board = boardWhere(game, (cell) => holds(model, tokenVariable(cell)));
      return {
        cuts: game.kind === 'sets' ? [] : clumpsOf(board, game.steps).filter(({ length }) => length > 2),
      };
    },
    depth: cubeDepth(question, subject),
  };
}

/** Sparse boards are the hard ones. Lean holds a cube's whole proof in memory, so cubes are smaller than in a search. */
function cubeDepth(question: PenultQuestion, { tokens }: PenultSubject): number {
  const [{ fix, symmetry }, cells] = [question, cellCount(questionSize(question))];
  const free = (cells - (fix?.join('').match(/[X.]/g)?.length ?? 0)) / (symmetry.length + 1);
  return tokens[1] > cells / 2 ? 0 : Math.max(0, Math.min(10, Math.round(2 * (Math.sqrt(free) - 7.5))));
}
