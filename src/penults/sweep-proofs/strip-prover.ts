// Writes the proof of a formula or a recurrence that has been found.

import { loopOf } from '../../solve/sweep-proofs/loop.js';
import { Outgrown, SweepWriter } from '../../solve/sweep-proofs/writer.js';
import { InputError } from '../../trusted/base/errors.js';
import type { Progress } from '../../trusted/base/limits.js';
import { threadTask } from '../../trusted/base/threads.js';
import type { SweepHeader } from '../../trusted/proofs/sweep-input.js';
import { type Step, StripDiagram, stepsOf } from '../../trusted/proofs/sweep-strip.js';
import { reachOf, type StripCommand, type StripQuestion, widthOf } from '../../trusted/strips/question.js';
import { MOST_NODES, type Recurrence } from '../../trusted/strips/recurrence.js';
import { type StripSweeps, servesEveryLength, stripAt } from '../../trusted/strips/sweeps.js';
import { evidenceFor, type FoundFormula } from './formula-evidence.js';

export type Found = FoundFormula | { recurrence: Recurrence };

/** The shortest board whose sweep serves every greater length, and the line that is repeated. */
export function shortestServing(question: StripQuestion<StripCommand>): { swept: number; middle: number } {
  const reach = reachOf(question);
  const long = 4 * reach + 6;
  try {
    const [first, end] = loopOf(stripAt(question, long).automaton, widthOf(question));
    // Where the two ends are close they may be read otherwise than where they are far apart.
    for (let more = 0; more <= 2 * reach + 2; more++) {
      const [middle, swept] = [first + more, first + more + 1 + Math.max(1, long - end)];
      if (servesEveryLength(question, swept, middle)) return { swept, middle };
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`a formula cannot be certified for this strip: ${error.message}`);
  }
  throw new InputError('a formula cannot be certified unless the question is the same all along the strip');
}

function writeStrip(
  question: StripQuestion<StripCommand>,
  writer: SweepWriter,
  report: (progress: Progress) => void,
): StripSweeps {
  const { swept, middle } = shortestServing(question);
  const short: Step[][] = [];
  for (let n = 1; ; n++) {
    report({ task: `writing the proof for ${n < swept ? 'length' : 'every length from'} ${n}` });
    const { reading, automaton } = stripAt(question, n);
    const header: SweepHeader = {
      shows: question.command === 'count' ? 'counts' : 'bound',
      ...reading,
      loop: n < swept ? null : [middle, middle + 1],
    };
    writer.header(header);
    const layers = writer.layers(automaton, header);
    if (n === swept) return { short, diagram: new StripDiagram(automaton, header, layers) };
    short.push(stepsOf(automaton, layers));
  }
}

/** The evidence that goes with the file, or why there can be none. */
function proveStrip(
  {
    question,
    found,
    file,
    bytes,
  }: { question: StripQuestion<StripCommand>; found: Found; file: string; bytes: number },
  report: (progress: Progress) => void,
): { subject: object; witnesses: unknown[] } | string {
  try {
    const sweeps = writeStrip(question, new SweepWriter(file, bytes, () => {}), report);
    if ('formula' in found) return evidenceFor(question as StripQuestion, found, sweeps);
    const [{ from, coefficients }, { shortest, nodes }] = [found.recurrence, sweeps.diagram];
    return nodes > MOST_NODES
      ? `the proof has ${nodes} states between two lines, and a recurrence is checked for up to ${MOST_NODES}`
      : { subject: { swept: shortest, from, coefficients }, witnesses: [] };
  } catch (error) {
    if (error instanceof Outgrown) return error.message;
    throw error;
  }
}

export const proveStripTask = threadTask(import.meta.url, proveStrip);
