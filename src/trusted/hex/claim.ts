// Certificates of `hex`: a strategy for each game, and the theorem by which those games settle the question.

import { InputError, Rejection } from '../base/errors.js';
import { readLimited } from '../base/files.js';
import { parseAs, readJson } from '../base/json.js';
import { quote } from '../base/text.js';
import { offThread, threadTask } from '../base/threads.js';
import { type ClaimChecker, evidenceFile } from '../certificate/evidence.js';
import { inNormalForm } from '../certificate/manifest.js';
import { criteriaOf, staircase } from './criteria.js';
import { trialGame, trialName } from './ladders.js';
import { changeName, weakenings } from './minimality.js';
import { fromRows } from './pattern.js';
import { type HexQuestion, storedHexQuestion } from './question.js';
import { claimFrom, type Witness, witnessSchema } from './statement.js';
import { checkStrategy, type Strategy, strategySchema } from './strategy.js';

/** This holds a strategy of a few million steps. */
const MAX_STRATEGY_BYTES = 400 * 2 ** 20;

export const checkClaim: ClaimChecker = async (manifest, { folder, signal, onProgress }) => {
  const question = inNormalForm(manifest, storedHexQuestion);
  if (manifest.refutations.length > 0)
    throw new Rejection('a Hex certificate holds strategies, not refutations');
  const witnesses = parseAs(witnessSchema.array(), manifest.witnesses, 'witnesses');
  const onReport = (done: number): void =>
    onProgress?.({ task: 'checking strategies', done, total: witnesses.length, unit: 'games' });
  await offThread(checkWitnessesTask, { question, witnesses, folder }, { signal, onReport });
  signal.throwIfAborted();
  return claimFrom(question, witnesses);
};

type Evidence = { question: HexQuestion; witnesses: Witness[]; folder: string };

function checkWitnesses({ question, witnesses, folder }: Evidence, report: (done: number) => void): void {
  for (const [done, witness] of witnesses.entries()) {
    report(done);
    checkWitness(question, witness, folder);
  }
}

const checkWitnessesTask = threadTask(import.meta.url, checkWitnesses);

/** The game is built again from the question, so a strategy for any other game is rejected. */
export function checkWitness(question: HexQuestion, witness: Witness, folder: string): Strategy {
  const { change, trial, winner, file } = witness;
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
    if (!(error instanceof Rejection || error instanceof InputError)) throw error;
    throw new Rejection(`${file}: ${error.message}`);
  }
}
