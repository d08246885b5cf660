// The parts of a count that run on other threads. Each makes its own scanner from the plan.

import type { Batch } from '../../solve/sweep/records.js';
import {
  advance,
  type Counting,
  countingOf,
  finishInPieces,
  firstSteps,
  type States,
} from '../../solve/sweep/tally.js';
import { threadTask } from '../../trusted/base/threads.js';
import type { Permutation } from '../../trusted/boards/geometry.js';
import type { PenultQuestion, Range } from '../../trusted/placement/question.js';
import { arrange, automatonOf, type Plan, planOf } from '../sweep/plan.js';

/** The boards of the question's kind that have these tokens, and that `symmetry` keeps. */
export interface Tally {
  question: PenultQuestion;
  tokens: Range;
  only: Counting['only'];
  symmetry?: Permutation;
}

export interface Stage extends States {
  plan: Plan;
  counting: Counting;
}

function startAlone({ question, tokens, only, symmetry, words }: Tally & { words: number }): Stage {
  const plan = planOf(arrange(question, { symmetry }));
  const counting = countingOf(
    plan.bits,
    plan.members.map(({ length }) => length),
    tokens,
    only,
  );
  return { plan, counting, ...firstSteps(counting, automatonOf(plan).scanner, words) };
}

/** One thread's share of the next step. */
function stepShare({ plan, counting, done, batches, outputs }: Stage & { outputs: Batch[] }): Batch[] {
  return advance(counting, automatonOf(plan).scanner, done, batches, outputs);
}

function finishShare(
  { plan, counting, words, ...states }: Stage & { words: number },
  report: (part: number) => void,
): bigint[] {
  return finishInPieces(counting, automatonOf(plan).scanner, states, words, report);
}

export const startAloneTask = threadTask(import.meta.url, startAlone);
export const stepShareTask = threadTask(import.meta.url, stepShare);
export const finishShareTask = threadTask(import.meta.url, finishShare);
