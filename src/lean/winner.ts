// Claims of `winner`, from a table of P-positions.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findWinner } from '../impartial/index.js';
import { storedEvidence } from '../solve/ledger/ledger.js';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import type { Manifest } from '../trusted/certificate/manifest.js';
import {
  type Strategy,
  startOf,
  strategySchema,
  type WinnerQuestion,
  winnerQuestionOf,
} from '../trusted/impartial/question.js';
import { gameSymmetries } from '../trusted/placement/symmetry.js';
import { boardTerms, boardWord } from './board-terms.js';
import { type GameData, type GameTerms, gameData, gameTerms } from './game-terms.js';
import type { Plan, Project, Theorem } from './project.js';
import {
  decideBy,
  gameWord,
  list,
  moduleName,
  notCovered,
  packedCells,
  pair,
  positionTerm,
  requireCovered,
  sizeTerm,
} from './terms.js';

/** A mirror strategy is not proved in Lean. With up to so many moves left, a table is found in its place. */
const MAX_SEARCHED_MOVES = 25;

/** Positions, times moves and replies, times what it takes to see whether play has ended. */
const KERNEL_WORK = 20_000;

export function planWinner(manifest: Manifest): Plan {
  requireCovered(manifest.question, ['command', 'game', 'size', 'board', 'meaning'], 'a question');
  const question = winnerQuestionOf(manifest.question);
  const { filled } = startOf(question);
  const board = boardTerms(question.size);
  if (board.grid.holes.size > 0) throw notCovered('the winner on a board that is written with holes');
  const terms = { ...gameTerms(question.game, board), ...gameData(question.game, board) };
  const strategy = strategySchema.safeParse(manifest.witnesses[0]).data;
  if (
    strategy &&
    strategy.kind !== 'table' &&
    filled.filter((played) => !played).length > MAX_SEARCHED_MOVES
  ) {
    throw notCovered(
      `a ${strategy.kind} strategy with over ${MAX_SEARCHED_MOVES} moves left; it needs a table of positions`,
    );
  }
  const plain =
    typeof question.game === 'string' &&
    !question.board &&
    !question.meaning &&
    !['graph', 'edges'].includes(board.kind);
  return {
    name: moduleName(
      ['winner', gameWord(question.game), boardWord(question.size)],
      plain ? undefined : question,
    ),
    write: async (project) => {
      if (!strategy) throw new InputError('the certificate shows nothing yet');
      return write(
        project,
        question,
        terms,
        strategy.kind === 'table' ? strategy : await tableFor(project, question),
      );
    },
  };
}

type Table = Extract<Strategy, { kind: 'table' }>;

async function tableFor(project: Project, question: WinnerQuestion): Promise<Table> {
  const certificate = join(project.folder, 'solving');
  await findWinner(question, { ...project.options, mirror: false, certificate });
  project.options.signal.throwIfAborted();
  const [found] = storedEvidence(question, { certificate })?.witnesses ?? [];
  if (!found)
    throw new InputError('the Lean library needs a table of positions, and none was found within the limits');
  rmSync(certificate, { recursive: true });
  project.solvedAgain.push('table');
  return parseAs(strategySchema, found) as Table;
}

function write(
  project: Project,
  question: WinnerQuestion,
  terms: GameTerms & GameData,
  { opening, positions }: Table,
): Theorem {
  const { game } = startOf(question);
  const size = sizeTerm(game);
  const cells = game.rows * game.columns;
  const isSmall = terms.isPlain && (positions.length + 1) * cells ** 2 * (cells + terms.work) <= KERNEL_WORK;
  const decide = decideBy(isSmall);
  // A position is the number whose bits are its tokens.
  const keys = positions.map((position) =>
    [...position.replaceAll('/', '')].reduceRight((bits, mark) => 2n * bits + BigInt(mark === 'X'), 0n),
  );
  if (!isSmall) project.file('data/table.txt', keys.map((key) => `${key}\n`).join(''));

  const start = question.board
    ? `abbrev start : Position ${size} := ${positionTerm(question.board)}`
    : `/-- The ${game.removal ? 'full' : 'empty'} board. -/\nabbrev start : Position ${size} := fun _ => ${game.removal ? 'True' : 'False'}`;
  const statement = `${terms.term}.${opening ? 'MoverWins' : 'PPosition'} start`;
  const lost = `rules.pPosition_of_table symmetries table (by ${decide})`;
  const proof = opening
    ? `Game.moverWins_of (c := ${pair(opening)}) (by ${decide}) (by decide) (${lost})`
    : lost;
  const definitions = [...new Set(terms.definitions), start];
  project.module(
    'Evidence',
    ['Penult.Rules', 'Penult.Winner'],
    [
      ...definitions,
      `def rules : Rules ${size} := ${terms.rules}`,
      `theorem same : ${terms.term} = rules.game := ${terms.same(decide)}`,
      `def symmetries := (${list(gameSymmetries(game).slice(1).map(packedCells))}.map (permutation ${size})).map imageIn`,
      `def table : List Nat := ${isSmall ? list(keys) : `readTable ${project.included('table.txt')}`}`,
      `theorem decided : ${statement} := by\n  rw [same]\n  exact ${proof}`,
    ],
  );
  return { definitions, statement, proof: 'Evidence.decided' };
}
