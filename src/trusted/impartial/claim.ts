// Certificates of `winner`: an opening, if the first player wins, and then a mirror or a table of P-positions.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { encodeMirror, type MirrorSpec } from '../../../encodings/mirror.js';
import { type Cell, cellAt, indexOf } from '../base/board.js';
import { Rejection } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { offThread } from '../base/threads.js';
import { type CheckContext, type ClaimChecker, checkLratRefutation } from '../certificate/evidence.js';
import { inNormalForm, isComplete, type Refutation } from '../certificate/manifest.js';
import { analyse } from '../placement/analysis.js';
import { isTerminal, type PlacementGame } from '../placement/games.js';
import { withDefinition } from '../placement/rules.js';
import { permutationOf } from '../placement/symmetry.js';
import {
  isWonAlready,
  type MirrorStrategy,
  type Placement,
  type Strategy,
  startOf,
  statementOf,
  strategySchema,
  type WinnerQuestion,
  winnerQuestionOf,
} from './question.js';
import { checkTableTask } from './table.js';

export const checkClaim: ClaimChecker = async (manifest, context) => {
  const question = inNormalForm(manifest, winnerQuestionOf);
  const [strategy] = parseAs(z.array(strategySchema).max(1), manifest.witnesses, 'witnesses');
  if (strategy) await checkStrategy(question, strategy, manifest.refutations, context);
  const statement = statementOf(question, strategy);
  return { ...statement, words: withDefinition(statement.words, question.game) };
};

/** Returns if the strategy wins. */
export async function checkStrategy(
  question: WinnerQuestion,
  strategy: Strategy,
  refutations: readonly Refutation[],
  context: CheckContext,
): Promise<void> {
  if (strategy.kind === 'table') {
    const start = afterOpening(question, strategy.opening);
    if (isWonAlready(question)) return;
    const claim = { ...start, misere: question.misere === true, positions: strategy.positions };
    await offThread(checkTableTask, claim, { signal: context.signal });
    context.signal.throwIfAborted();
    return;
  }
  if (question.misere) throw new Rejection('a mirror strategy is for normal play, and this is misère play');
  const spec = mirrorSpec(question, strategy);
  const refutation = refutations.find(({ subject }) => isDeepStrictEqual(subject, strategy));
  if (refutation?.kind !== 'lrat' || !isComplete(refutation)) {
    throw new Rejection(`there is no proof that the ${strategy.mirror} mirror never fails`);
  }
  await checkLratRefutation(refutation, () => encodeMirror(spec), context);
}

/**
 * Checks all that a mirror strategy needs apart from its proof, and returns the formula's specification. A refutation
 * of that formula shows that the answer to each safe move is safe. So by induction, the opponent always faces a symmetric
 * position that is not an ult. The mirror need not be a symmetry of the game: the refutation alone shows that it works.
 */
export function mirrorSpec(question: Placement, { opening, mirror: name }: MirrorStrategy): MirrorSpec {
  const { game, filled } = afterOpening(question, opening);
  const mirror = name === 'identity' ? [...filled.keys()] : permutationOf(name, game);
  for (const [cell, image] of mirror.entries()) {
    const place = `[${cellAt(game, cell).join(', ')}]`;
    if (mirror[image] !== cell) throw new Rejection(`the ${name} mirror is not its own inverse`);
    if (filled[image] !== filled[cell]) throw new Rejection(`the board lacks ${name} symmetry at ${place}`);
    if (image === cell && !filled[cell])
      throw new Rejection(`the ${name} mirror has no answer to ${place}, which it fixes`);
  }
  const start = analyse(game, filled).class;
  if (start === 'ult' || start === 'terminal') {
    throw new Rejection(
      `the mirror starts from ${start === 'ult' ? 'an ult, where the opponent wins at once' : 'a terminal position'}`,
    );
  }
  return { game: question.game, size: question.size, filled, mirror };
}

function afterOpening(
  question: Placement,
  opening: Cell | null,
): { game: PlacementGame; filled: Uint8Array } {
  const { game, filled } = startOf(question);
  if (opening) {
    const [row, column] = opening;
    if (
      row >= game.rows ||
      column >= game.columns ||
      filled[indexOf(game, opening)] ||
      isTerminal(game, filled)
    ) {
      throw new Rejection(`the opening [${row}, ${column}] is not a legal move`);
    }
    filled[indexOf(game, opening)] = 1;
  }
  return { game, filled };
}
