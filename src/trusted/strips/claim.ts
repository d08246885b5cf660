// Certificates of a formula for every length: a bound that repeats, and boards and bands that attain it.
// docs/arguments/sweep-proofs.md has the argument.

import { z } from 'zod';
import { Automaton, type Reading } from '../../../encodings/automata/automaton.js';
import { keepsRoads, lineReading } from '../../../encodings/automata/strips.js';
import { type Model, modelOf } from '../../../encodings/model.js';
import type { Board } from '../base/board.js';
import { Rejection } from '../base/errors.js';
import { parseAs } from '../base/json.js';
import { threadTask } from '../base/threads.js';
import type { ClaimChecker } from '../certificate/evidence.js';
import { inNormalForm } from '../certificate/manifest.js';
import { checkSweepFile } from '../certificate/sweep.js';
import { questionOf } from '../placement/query.js';
import { withDefinition } from '../placement/rules.js';
import { leastCost } from '../proofs/sweep.js';
import { layersOf, ProvedNodes } from '../proofs/sweep-diagram.js';
import { readSweeps, type SweepInput } from '../proofs/sweep-input.js';
import { growsBy, isStretched, StripDiagram, wastesBefore } from '../proofs/sweep-strip.js';
import { familyOf, faultOf, requireAttained } from './bands.js';
import { formulaInWords, type LengthFormula, shortest } from './formula.js';
import {
  atLength,
  axisOf,
  type Band,
  MOST_REACH,
  parseStrip,
  reachOf,
  type StripQuestion,
  sidesAt,
  stripInWords,
  widthOf,
} from './question.js';

/** No length that a certificate names is greater. */
export const MOST_LENGTH = 1024;

const length = z.int().min(1).max(MOST_LENGTH);
const board = z.array(z.string().min(1).max(MOST_LENGTH)).min(1).max(MOST_LENGTH);

/** From length `from` on, `period` more lines take at least `step` more tokens; under `max`, at most. */
export const stripSubject = z.strictObject({
  /** The length of the board whose sweep has the loop. Each shorter one has a sweep before it. */
  swept: length,
  from: length,
  period: length,
  step: z.int(),
});

export const stripWitnesses = z
  .array(z.union([board, z.strictObject({ board, first: z.int().nonnegative(), length })]))
  .max(4 * MOST_LENGTH);

export interface StripEvidence {
  question: StripQuestion;
  subject: z.infer<typeof stripSubject>;
  witnesses: (Board | Band)[];
}

export interface FormulaClaim {
  status: 'optimal' | 'none';
  formula: LengthFormula;
}

export const checkClaim: ClaimChecker = async (manifest, context) => {
  const command = parseAs(z.enum(['min', 'max']), manifest.question.command, 'the command');
  const strip = parseStrip(manifest.question.size);
  if (!strip) throw new Rejection('the size is not that of a strip');
  const size = strip.kind ? strip.kind + strip.sides.join('x') : strip.sides;
  const question: StripQuestion = inNormalForm(manifest, (stored) => ({
    ...questionOf(command, atLength(stored as unknown as StripQuestion, MOST_REACH + 1)),
    size,
  }));
  reachOf(question);
  const [refutation, ...others] = manifest.refutations;
  if (!refutation || others.length > 0) throw new Rejection('a formula has exactly one proof');
  const subject = parseAs(stripSubject, refutation.subject, 'subject');
  const witnesses = parseAs(stripWitnesses, manifest.witnesses, 'witnesses');
  const formula = await checkSweepFile(
    refutation,
    checkFormulaTask,
    { question, subject, witnesses },
    context,
  );
  return { ...formulaClaim(question, formula), finished: true };
};

export function formulaClaim(
  question: StripQuestion,
  formula: LengthFormula,
): { claim: FormulaClaim; words: string } {
  const status = formula.values.some((value) => value !== null) ? 'optimal' : 'none';
  const { cases, before } = formulaInWords(formula);
  const optimum = `Among the ${stripInWords(question)}, the ${question.command === 'min' ? 'fewest' : 'most'} tokens are`;
  const words =
    status === 'none'
      ? `There are no ${stripInWords(question)}, for any n.`
      : `${optimum} ${cases.join('; ')}${formula.period === 1 ? '.' : ''}${before ? ` ${before}` : ''}`;
  return { claim: { status, formula }, words: withDefinition(words, question.game) };
}

/** The board of one length. What a board wastes is its tokens, or under `max` its empty cells. */
export function stripAt(question: StripQuestion, n: number): { model: Model; reading: Reading } {
  return {
    model: modelOf(atLength(question, n)),
    reading: lineReading(sidesAt(question, n), axisOf(question), question.command === 'min' ? 1 : -1),
  };
}

/** The tokens of `n` lines that waste so much, and the other way round. */
export function tokensOrWaste(question: StripQuestion, n: number, amount: number): number {
  return question.command === 'min' ? amount : n * widthOf(question) - amount;
}

export function automatonAt(question: StripQuestion, n: number): Automaton {
  const { model, reading } = stripAt(question, n);
  return new Automaton(model, reading);
}

/**
 * Whether each board longer than `swept` is read as that one is, with line `middle` repeated. How a line is read depends on
 * an end only if that is within twice the reach and two lines more. So the boards compared show every line that there can be.
 */
export function servesEveryLength(question: StripQuestion, swept: number, middle: number): boolean {
  const [reach, line, least] = [reachOf(question), widthOf(question), automatonAt(question, swept)];
  for (let n = swept + 1; n <= swept + 4 * reach + 4; n++)
    if (!isStretched(least, automatonAt(question, n), middle * line, line)) return false;
  const { model, reading } = stripAt(question, swept);
  return keepsRoads(model, reading, middle);
}

/** The formula that the evidence shows. Throws a Rejection unless it shows one. */
export function checkFormula({
  question,
  subject,
  witnesses,
  file,
}: StripEvidence & { file: string }): LengthFormula {
  const { swept, from, period, step } = subject;
  if (from < swept) throw new Rejection('the bound is said to repeat before the loop is reached');
  const values: (number | null)[] = [];
  const diagram = readSweeps(file, (input) => {
    for (let n = 1; n < swept; n++) {
      const { model, reading } = stripAt(question, n);
      const header = input.header(model.cells);
      const cost = leastCost(model, { ...header, sign: reading.sign }, input);
      values.push(cost === Infinity ? null : reading.sign * cost + 0);
    }
    return diagramOf(question, swept, input);
  });

  const lengths = diagram.wastesAfterHead();
  let earlier: Float64Array = new Float64Array(0);
  for (let n = swept; n < from + period; n++) {
    const wastes = lengths.next().value;
    if (n === from) earlier = wastes;
    const [, least] = wastesBefore(diagram.head, wastes);
    values.push(least === Infinity ? null : tokensOrWaste(question, n, least));
  }
  if (!growsBy(earlier, lengths.next().value, tokensOrWaste(question, period, step)))
    throw new Rejection(`from length ${from}, the bound does not move by ${step} in every ${period} lines`);

  const formula = { from, period, step, values };
  for (const [i, witness] of witnesses.entries()) {
    const fault = faultOf(question, witness, diagram);
    if (fault) throw new Rejection(`witness ${i} fails: ${fault}`);
  }
  requireAttained(
    formula,
    witnesses.map((witness) => familyOf(question, witness)),
  );
  return shortest(formula);
}

/** The diagram of the file, once it is seen to serve every length from `swept` on. */
function diagramOf(question: StripQuestion, swept: number, input: SweepInput): StripDiagram {
  const { model, reading } = stripAt(question, swept);
  const header = { ...input.header(model.cells), ...reading };
  const automaton = new Automaton(model, header);
  if (!header.loop || !servesEveryLength(question, swept, header.loop[0]))
    throw new Rejection('the sweep has no loop that serves every length');
  return new StripDiagram(
    automaton,
    header,
    layersOf(automaton, header, () => new ProvedNodes(input)),
  );
}

export const checkFormulaTask = threadTask(import.meta.url, checkFormula);
