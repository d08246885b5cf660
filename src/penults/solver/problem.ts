// Whether a range of token counts holds a penult, as a formula and as a program.

import type { Cut, Formula } from '../../../encodings/formula/cnf.js';
import type { LinearModel } from '../../../encodings/formula/linear.js';
import { MODEL_PROGRAM, programEncoder } from '../../../encodings/model-program.js';
import { PENULT_PROGRAM } from '../../../encodings/penult-programs.js';
import {
  encodePenults,
  PENULT_ENCODING,
  type PenultSpec,
  type PenultSubject,
} from '../../../encodings/penults.js';
import type { BoardProblem } from '../../solve/method.js';
import { type Board, boardWhere } from '../../trusted/base/board.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import { cutsFor } from '../../trusted/placement/cuts.js';
import { type PenultQuestion, questionGame, questionSize } from '../../trusted/placement/question.js';
import { objection } from '../../trusted/placement/restrictions.js';
import type { Asked } from '../../trusted/placement/stages.js';
import { freeCells, isLinear } from './traits.js';

const QUICKLY_ENCODED_CELLS = 256;
const CELLS_OF_ONE_CUBE = 84;

interface Encoding {
  question: PenultQuestion;
  subject: PenultSubject;
  cuts: readonly Cut[];
  /** The name of the program's encoding. */
  program: string;
}

function formulaOf({ question, subject, cuts }: Encoding): Formula {
  return encodePenults(question, subject, cuts);
}

function programOf({ question, subject, cuts, program }: Encoding): LinearModel {
  return programEncoder(program)(question, subject, cuts);
}

/** The program of a game of roads is its formula, clause by clause. If the question ignores the roads, plain rows do far better. */
function bestProgram(question: PenultQuestion): string {
  return (questionGame(question).kind === 'roads' && isLinear(question) ? MODEL_PROGRAM : PENULT_PROGRAM)
    .name;
}

export function subjectName({ tokens, score, unlisted }: Asked): string {
  if (unlisted) return `unlisted-${unlisted}`;
  return score ? `score-${score.join('-')}` : `tokens-${tokens.join('-')}`;
}

/** The subject in the fastest version of the SAT encoding. */
export function inLatestVersion<Subject extends PenultSubject>(
  question: PenultQuestion,
  subject: Subject,
): Subject {
  const isTuned = questionGame(question).kind === 'roads' && (question.class ?? 'penult') === 'penult';
  return isTuned ? { ...subject, version: PENULT_ENCODING.version } : subject;
}

export function penultProblem(
  question: PenultQuestion & Pick<PenultSpec, 'listed' | 'candidates'>,
  subject: PenultSubject,
  program = bestProgram(question),
): BoardProblem<Board> {
  const game = questionGame(question);
  const [min, max] = subject.tokens;
  const encoding = (cuts: readonly Cut[]): Encoding => ({ question, subject, cuts, program });
  return {
    name: subjectName(subject),
    subject,
    formula: (cuts) => formulaOf(encoding(cuts)),
    program: (cuts) => programOf(encoding(cuts)),
    ...(game.rows * game.columns > QUICKLY_ENCODED_CELLS && {
      formulaApart: (cuts, signal) => offThread(formulaTask, encoding(cuts), { signal }),
      programApart: (cuts, signal) => offThread(programTask, encoding(cuts), { signal }),
    }),
    judge: (isToken) => {
      const board = boardWhere(game, isToken);
      return objection({ ...question, tokens: { min, max } }, board, game)
        ? { cuts: cutsFor(question, game, board) }
        : { witness: board };
    },
    depth: cubeDepth(question, subject),
    fitsOneCube: game.rows * game.columns <= CELLS_OF_ONE_CUBE,
  };
}

/**
 * Sparse boards are the hard ones. Each level of cubes repeats about a quarter more work, so take only as many
 * as keep a cube within its budget: a level and a half for each step in the side.
 */
function cubeDepth(question: PenultQuestion, { tokens: [, most] }: PenultSubject): number {
  const [free, { rows, columns }] = [freeCells(question), questionSize(question)];
  if (free < 56 || most > (rows * columns) / 2) return 0;
  return Math.max(2, Math.min(10, Math.round(1.5 * (Math.sqrt(free) - 8))));
}

const formulaTask = threadTask(import.meta.url, formulaOf);
const programTask = threadTask(import.meta.url, programOf);
