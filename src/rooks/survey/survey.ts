// `rooks survey`: how many grids of a family have each number of placements.

import { timeLeft } from '../../solve/problem/time-left.js';
import { InputError } from '../../trusted/base/errors.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { deadline, type Limits, threadCount } from '../../trusted/base/limits.js';
import { inParallel, offThread } from '../../trusted/base/threads.js';
import { sweep } from '../count/sweep.js';
import { unbarred } from '../grid/grids.js';
import type { Family } from './families.js';
import { gridDecoder, Tally, tallyShareTask, UNEQUAL } from './tally.js';

const MAX_SURVEY_SIDE = { all: 6, permutations: 11 };

export interface SurveyQuery {
  command?: 'rooks survey';
  side: number;
  /** Only the grids with one block in each row and each column. */
  permutations?: boolean;
}

export interface SurveyQuestion extends Family {
  command: 'rooks survey';
}

/** Counts are decimal strings. */
export interface SurveyCounts {
  /** The grids whose numbers of across and down words differ. They are among the grids with count 0. */
  unequal: string;
  /** The largest count, and a grid that has it. */
  max: string;
  grid: string[];
  /** The counts that occur, ascending. */
  counts: string[];
  /** For each, how many grids have it, and one of them. */
  byCount: Record<string, string>;
  examples: Record<string, string[]>;
}

export type SurveyResult = {
  question: SurveyQuestion;
  certified: false;
  /** The grids in the family. */
  total: string;
} & (({ status: 'complete' } & SurveyCounts) | ({ status: 'undecided' } & Record<keyof SurveyCounts, null>));

/** Below this many grids, more threads would only add their start-up. */
const FEW_GRIDS = 1e6;

export function surveyQuestion(query: SurveyQuery): SurveyQuestion {
  refuseUnknownKeys('the query', query, { command: true, side: true, permutations: true });
  const { side, permutations = false } = query;
  if (typeof permutations !== 'boolean') throw new InputError('permutations must be true or false');
  const limit = MAX_SURVEY_SIDE[permutations ? 'permutations' : 'all'];
  if (!Number.isInteger(side) || side < 1 || side > limit) {
    const other = permutations ? '' : `, or to ${MAX_SURVEY_SIDE.permutations} over permutations`;
    throw new InputError(`the side of a survey is a whole number from 1 to the limit of ${limit}${other}`);
  }
  return { command: 'rooks survey', side, permutations };
}

/** Counts the placements of every square grid of one side, or of every permutation grid. */
export async function surveyRooks(query: SurveyQuery, limits: Limits = {}): Promise<SurveyResult> {
  refuseUnknownKeys('the options of surveyRooks', limits, LIMIT_KEYS);
  const question = surveyQuestion(query);
  const { side, permutations } = question;
  const total = permutations
    ? Array.from({ length: side }, (_, i) => i + 1).reduce((a, b) => a * b)
    : 2 ** (side * side);
  const [signal, threads, estimate] = [deadline(limits), threadCount(limits), timeLeft()];
  const lanes = total < FEW_GRIDS ? 1 : threads;
  let done = 0;
  const onReport = (grids: number): void => {
    done += grids;
    const secondsLeft = estimate(done, total);
    if (done > 0)
      limits.onProgress?.({ task: `surveying ${side}x${side}`, done, total, unit: 'grids', secondsLeft });
  };
  const shares = await inParallel([...Array(lanes).keys()], lanes, (lane) =>
    offThread(tallyShareTask, { side, permutations, lane, lanes }, { signal, onReport }),
  );

  const unknown = { unequal: null, max: null, grid: null, counts: null, byCount: null, examples: null };
  const result: SurveyResult = {
    question,
    status: 'undecided',
    certified: false,
    total: String(total),
    ...unknown,
  };
  const tally = new Tally();
  for (const share of shares) {
    if (!share) return result;
    for (const [count, slot] of share.slots) tally.add(count, share.grids[slot], share.codes[slot]);
  }
  if (tally.grids.reduce((sum, grids) => sum + grids) !== total)
    throw new Error('the survey lost count of its grids');
  return { ...result, status: 'complete', ...summary(question, tally) };
}

function summary(family: Family, { slots, grids, codes }: Tally): SurveyCounts {
  const decode = gridDecoder(family);
  const [byCount, examples]: [Record<string, string>, Record<string, string[]>] = [{}, {}];
  // Ascending, so that 0 comes after UNEQUAL, and is shown by a grid with equal numbers of words if there is one.
  for (const key of Float64Array.from(slots.keys()).sort()) {
    const [count, slot] = [Math.max(key, 0), slots.get(key) as number];
    byCount[count] = String(Number(byCount[count] ?? 0) + grids[slot]);
    examples[count] = decode(codes[slot]);
  }
  const counts = Object.keys(byCount);
  const max = counts[counts.length - 1];
  const grid = examples[max];
  if (String(sweep(unbarred(grid)).count) !== max)
    throw new Error('the survey and the sweep disagree on the maximum');
  return { unequal: String(grids[slots.get(UNEQUAL) ?? -1] ?? 0), max, grid, counts, byCount, examples };
}
