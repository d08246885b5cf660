// Writes the proof that no board has its tokens, or its score, in a range.

import { Automaton } from '../../../encodings/automata/automaton.js';
import { absenceOf } from '../../../encodings/automata/problems.js';
import { MEBIBYTE } from '../../solve/memory.js';
import { budgetedTask, type Spend } from '../../solve/problem/budget.js';
import { proveBound } from '../../solve/sweep-proofs/bound.js';
import { pricesFor } from '../../solve/sweep-proofs/prices.js';
import { ifItFits, SweepWriter } from '../../solve/sweep-proofs/writer.js';
import { allowedTokens, type PenultQuestion } from '../../trusted/placement/question.js';
import type { Asked } from '../../trusted/placement/stages.js';
import { countPaths } from '../../trusted/proofs/sweep.js';
import type { SweepHeader } from '../../trusted/proofs/sweep-input.js';
import { tableBytes } from '../sweep/choice.js';
import { arrange } from '../sweep/plan.js';
import { plainHeader } from './reading.js';

/** Prices thin out every line, and a loop spares all but a few. The loop wins on a strip that is this many times as long as wide. */
const LONG = 8;

/** If the answer came from elsewhere, nothing says that a sweep can finish, so one is tried in this much memory. */
const TRIAL_BYTES = 512 * MEBIBYTE;

interface Task {
  question: PenultQuestion;
  asked: Asked;
  file: string;
  bytes: number;
  /** Whether the fast sweep has ruled the range out. */
  isSwept: boolean;
}

/** False if the range has a board, or if no sweep fits the memory. */
async function proveRange(
  { question, asked, file, bytes, isSwept }: Task,
  _report: unknown,
  spend: Spend,
): Promise<boolean> {
  const arrangement = arrange(question);
  if (!isSwept && arrangement.model.roads && tableBytes(arrangement, true) === 0) return false;
  const writer = new SweepWriter(file, isSwept ? bytes : Math.min(bytes, TRIAL_BYTES), spend);
  const { model, range } = absenceOf(arrangement.model, asked);
  const sign = endOf(question, asked);
  const plain = ifItFits(() =>
    plainHeader(model, arrangement, { shows: sign ? 'bound' : 'counts', sign: sign ?? 1 }),
  );
  if (!plain) return false;
  if (!sign) {
    writer.header(plain);
    const counts = ifItFits(() => countPaths(writer.layers(new Automaton(model, plain), plain), model.cells));
    return counts?.slice(range[0], range[1] + 1).every((count) => count === 0n) ?? false;
  }
  const prices = await pricesFor(model, sign, spend);
  const pruned: SweepHeader = { ...plain, shows: 'two-way bound', line: null, loop: null, ...prices };
  const isLong = !prices || model.cells >= LONG * Number(plain.line) ** 2;
  const most = sign > 0 ? range[1] : -range[0];
  for (const header of !plain.loop ? [pruned] : isLong ? [plain, pruned] : [pruned, plain]) {
    const least = ifItFits(() => proveBound(writer, model, header, most));
    if (least !== null) return least > most;
  }
  return false;
}

/** 1 if the range is all that lies below some value, and -1 if it is all above. Only counts rule out one in between. */
function endOf(question: PenultQuestion, { tokens: [least, most], score }: Asked): 1 | -1 | null {
  if (score) return question.command === 'min' ? 1 : -1;
  if (least <= 0) return 1;
  return most >= allowedTokens({ ...question, tokens: null })[1] ? -1 : null;
}

export const proveRangeTask = budgetedTask(import.meta.url, proveRange);
