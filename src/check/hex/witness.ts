// From a line of a Hex certificate to a checked strategy. The game is built again from the question.

import type { HexQuestion } from '../../formats/hex/question.js';
import { parseAs, readJson } from '../../formats/json.js';
import { quote } from '../../formats/text.js';
import { criteriaOf, staircase } from '../../rules/hex/criteria.js';
import { trialGame, trialName } from '../../rules/hex/ladders.js';
import { changeName, weakenings } from '../../rules/hex/minimality.js';
import { fromRows } from '../../rules/hex/pattern.js';
import { InputError, Rejection } from '../../support/errors.js';
import { readLimited } from '../../support/files.js';
import { evidenceFile } from '../evidence.js';
import type { Witness } from './claim.js';
import { checkStrategy, type Strategy, strategySchema } from './strategy.js';

/** A few million steps. */
export const MAX_STRATEGY_BYTES = 400 * 2 ** 20;

export function checkWitness(
  question: HexQuestion,
  { change, trial, winner, file }: Witness,
  folder: string,
): Strategy {
  const whole = fromRows(question.pattern);
  const pattern =
    change === null ? whole : weakenings(whole).find((each) => changeName(each.change) === change)?.pattern;
  if (!pattern) throw new Rejection(`${quote(change ?? '')} is not a weakening of the pattern`);
  const sides = question.kind === 'terraced' ? staircase(4, 0) : criteriaOf(question.kind, 0)[0].trials;
  if (trial.kind !== question.kind && !sides.some(({ kind }) => kind === trial.kind)) {
    throw new Rejection(`${trialName(trial)} has no bearing on ${question.kind}`);
  }
  const path = evidenceFile(folder, file);
  try {
    const strategy = parseAs(strategySchema, readJson(readLimited(path, MAX_STRATEGY_BYTES)));
    if (strategy.winner !== winner) throw new Rejection(`it is not a strategy for ${winner}`);
    checkStrategy(trialGame(pattern, trial), strategy);
    return strategy;
  } catch (error) {
    throw error instanceof Rejection || error instanceof InputError
      ? new Rejection(`${file}: ${error.message}`)
      : error;
  }
}

export interface Evidence {
  question: HexQuestion;
  witnesses: Witness[];
  folder: string;
}

/** Reports how many it has checked. */
export function checkWitnesses(
  { question, witnesses, folder }: Evidence,
  report: (done: number) => void,
): void {
  for (const [done, witness] of witnesses.entries()) {
    report(done);
    checkWitness(question, witness, folder);
  }
}
