// How many penults answer a question, and how many classes they form under the question's symmetries.

import type { SolverOptions } from '../../solve/cubes/problem.js';
import type { EvidenceOptions } from '../../solve/ledger/ledger.js';
import type { MemoryLimit } from '../../solve/memory.js';
import { RunError } from '../../trusted/base/errors.js';
import { deadline, type Limits, type Progress, threadCount } from '../../trusted/base/limits.js';
import { offThread } from '../../trusted/base/threads.js';
import type { Permutation } from '../../trusted/boards/geometry.js';
import { allowedTokens, type PenultQuestion, type Range } from '../../trusted/placement/question.js';
import type { Group } from '../../trusted/placement/restrictions.js';
import { extremeOf } from '../../trusted/placement/spectrum.js';
import { findGroup } from '../solver/group.js';
import { sweepBytes } from '../sweep/choice.js';
import { countsTask } from '../sweep/tasks.js';
import { conjugacyClasses } from './classes.js';
import { type Capacity, capacityOf, runSweep } from './run.js';

export type CountOptions = Limits &
  MemoryLimit &
  Pick<EvidenceOptions, 'certify' | 'certificate' | 'proofFormat'> &
  SolverOptions;

/** Counts as decimal strings, by the number of tokens. Numbers that do not occur are left out. */
export type CountsByTokens = Record<string, string>;

export interface Counted {
  question: PenultQuestion<'count'>;
  /** True only if a proof was asked for, and has been checked. */
  certified: boolean;
  /** What the count rests on: a checked proof, the sweep, or a solver that lists the boards. */
  basis: 'proof' | 'sweep' | 'solver';
  /** Such as "rotations and reflections". Classes are taken under those of them that keep the question. */
  group: string;
  /** How many those are, the identity included. Null if they are too many to list, and then there are no classes. */
  symmetries: number | null;
}

/** A count that was stopped has no classes, and has its total only if that was finished. */
export type CountResult = Counted &
  (
    | {
        status: 'complete';
        total: string;
        classes: string | null;
        byTokens: CountsByTokens;
        classesByTokens: CountsByTokens | null;
      }
    | {
        status: 'undecided';
        total: string | null;
        classes: null;
        byTokens: CountsByTokens | null;
        classesByTokens: null;
      }
  );

/** The boards and the classes, by their tokens. Each is null if it is not known. */
export interface Tallies {
  boards: Map<number, bigint> | null;
  classes: Map<number, bigint> | null;
}

export function countResult(
  question: PenultQuestion<'count'>,
  { words, members }: Group,
  { boards, classes }: Tallies,
  basis: Counted['basis'],
): CountResult {
  const [all, apart] = [boards && tabulate(boards), classes && tabulate(classes)];
  const about = { certified: basis === 'proof', basis, group: words, symmetries: members?.length ?? null };
  if (!all || (members && !apart)) {
    const [total = null, byTokens = null] = all ?? [];
    return { question, status: 'undecided', total, classes: null, byTokens, classesByTokens: null, ...about };
  }
  const [[total, byTokens], [count = null, classesByTokens = null]] = [all, apart ?? []];
  return { question, status: 'complete', total, classes: count, byTokens, classesByTokens, ...about };
}

function tabulate(counts: Map<number, bigint>): [total: string, CountsByTokens] {
  return [
    String([...counts.values()].reduce((a, b) => a + b, 0n)),
    Object.fromEntries([...counts].map(([tokens, count]) => [tokens, String(count)])),
  ];
}

/** By Burnside's lemma, the classes are the average over the symmetries of the boards that each one keeps. */
export async function countBySweep(
  question: PenultQuestion<'count'>,
  limits: CountOptions = {},
  capacity: Capacity = capacityOf(limits.memory),
): Promise<CountResult> {
  const [signal, threads] = [deadline(limits), threadCount(limits)];
  const group = await findGroup(question, signal);
  const extreme = extremeOf(question);
  const only = extreme && (extreme === 'min' ? 'fewest' : 'most');

  /** The answers that `symmetry` keeps, indexed by tokens. */
  const keptBy = async (tokens: Range, task: string, symmetry?: Permutation): Promise<bigint[] | null> => {
    const onProgress = (progress: Omit<Progress, 'task'>): void => limits.onProgress?.({ ...progress, task });
    // A diagram is much quicker for the extreme boards of a strip, and no quicker for all of them.
    const job = { question, symmetry, bytes: sweepBytes(limits), wantsFew: true };
    const counts = extreme && (await offThread(countsTask, job, { signal, onReport: onProgress }));
    return (
      counts ?? runSweep({ question, tokens, only, symmetry }, { signal, threads, capacity, onProgress })
    );
  };

  const all = await keptBy(allowedTokens(question), 'counting boards');
  if (!all) return countResult(question, group, { boards: null, classes: null }, 'sweep');
  const occurring = [...all.keys()].filter((tokens) => all[tokens] > 0n);
  const sizes =
    extreme === 'min' ? occurring.slice(0, 1) : extreme === 'max' ? occurring.slice(-1) : occurring;
  const boards = new Map(sizes.map((tokens) => [tokens, all[tokens]]));

  const classesOf = async (members: Permutation[]): Promise<Tallies['classes']> => {
    const sums = sizes.map((tokens) => all[tokens]);
    let done = 1;
    for (const { member, size } of sizes.length > 0 ? conjugacyClasses(members) : []) {
      if (member === members[0]) continue;
      const task = `counting symmetric boards, ${done} of ${members.length - 1}`;
      const counts = await keptBy([sizes[0], sizes[sizes.length - 1]], task, member);
      if (!counts) return null;
      for (const [i, tokens] of sizes.entries()) sums[i] += BigInt(size) * counts[tokens];
      done += size;
    }
    const order = BigInt(members.length);
    if (sums.some((sum) => sum % order !== 0n))
      throw new RunError("the counts break Burnside's lemma, which is a bug in Penult");
    return new Map(sizes.map((tokens, i) => [tokens, sums[i] / order]));
  };
  return countResult(
    question,
    group,
    { boards, classes: group.members && (await classesOf(group.members)) },
    'sweep',
  );
}
