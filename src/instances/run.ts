// `run`: solve instance files again, and compare with the answers that they record.

import { readdirSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isNotJunk } from 'junk';
import type { Case, Instance } from '../io/instance-file.js';
import { withBoardFile } from '../io/readers/board-files.js';
import type { Board } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { reading } from '../trusted/base/files.js';
import { LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import type { Limits } from '../trusted/base/limits.js';
import { plural } from '../trusted/base/text.js';
import { countsInWords } from '../trusted/placement/query.js';
import { isStrip } from '../trusted/strips/question.js';
import { answer } from './answer.js';
import type { CaseBasis } from './answerer.js';
import { matches, witnessFault } from './expected.js';
import { readInstances } from './saved.js';

/** A case whose recorded run took longer is solved only with `all`. */
const LONG_SECONDS = 60;

export interface RunOptions extends Limits {
  /** Also solve the cases whose recorded run took over a minute. */
  all?: boolean;
}

export type CaseOutcome = 'passed' | 'failed' | 'undecided' | 'skipped';

export interface CaseResult {
  label: string;
  outcome: CaseOutcome;
  /** Why it did not pass. */
  reason: string | null;
  basis: CaseBasis | null;
  question: Case['question'];
  expected: Case['expected'];
  /** The file's board, once the rules have accepted it. */
  witness: Board | null;
  recorded: NonNullable<Case['recorded']> | null;
  /** What the command gives now. Null if it was not run. */
  result: object | null;
}

export interface InstanceResult {
  file: string;
  title: string;
  claim: string | null;
  source: string;
  /** Of the cases that were run. */
  range: string;
  /** The worst of its cases. */
  outcome: CaseOutcome;
  /** What the cases that passed rest on. */
  basis: CaseBasis[];
  cases: CaseResult[];
}

/** The numbers are of cases. */
export interface RunResult extends Record<CaseOutcome, number> {
  results: InstanceResult[];
}

/** Runs the instance files and saved results at these paths, and those inside these folders. The time limit is for each case. */
export async function runInstances(paths: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  refuseUnknownKeys('the options of runInstances', options, { ...LIMIT_KEYS, all: true });
  const instances = instanceFiles(paths).flatMap((file) =>
    readInstances(file).map((instance) => ({ file, instance })),
  );
  const results: InstanceResult[] = [];
  for (const { file, instance } of instances) {
    const cases: CaseResult[] = [];
    for (const [i, each] of instance.cases.entries()) {
      const task = `${instance.title}: ${each.label}`;
      options.onProgress?.({ task, done: i, total: instance.cases.length, unit: 'cases' });
      try {
        cases.push(
          await runCase(
            { ...each, question: withBoardFile(each.question, dirname(file)) },
            {
              ...options,
              onProgress: (progress) =>
                options.onProgress?.({ ...progress, task: `${task}: ${progress.task}` }),
            },
          ),
        );
      } catch (error) {
        throw error instanceof InputError ? new InputError(`cases[${i}]: ${error.message}`, { file }) : error;
      }
    }
    results.push(summary(file, instance, cases));
  }
  return totalled(results);
}

export function totalled(results: InstanceResult[]): RunResult {
  const count = (outcome: CaseOutcome): number =>
    results.flatMap(({ cases }) => cases).filter((each) => each.outcome === outcome).length;
  return {
    passed: count('passed'),
    failed: count('failed'),
    undecided: count('undecided'),
    skipped: count('skipped'),
    results,
  };
}

export function instanceFiles(paths: readonly string[]): string[] {
  return paths.flatMap((path) =>
    reading(path, () => {
      if (!statSync(path).isDirectory()) return [path];
      const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter(
        (name) => /\.json$/i.test(name) && name.split(sep).every(isNotJunk),
      );
      if (names.length === 0)
        throw new InputError('there is no instance file in this folder', { file: path });
      return names.sort().map((name) => join(path, name));
    }),
  );
}

async function runCase(given: Case, { all, ...limits }: RunOptions): Promise<CaseResult> {
  const { label, question, expected, witness = null, recorded = null, options } = given;
  const unsolved = { label, reason: null, basis: null, question, expected, witness, recorded, result: null };
  const fault = [...(witness ? [witness] : []), ...(given.boards ?? [])]
    .map((board) => witnessFault(given, board))
    .find(Boolean);
  if (fault) return { ...unsolved, witness: null, outcome: 'failed', reason: `the witness fails: ${fault}` };
  if (!all && (recorded?.seconds ?? 0) > LONG_SECONDS)
    return { ...unsolved, outcome: 'skipped', reason: 'its recorded run took over a minute' };
  if (!all && given.isOpen) return { ...unsolved, outcome: 'skipped', reason: 'it was saved undecided' };
  if (limits.signal?.aborted) return { ...unsolved, outcome: 'undecided', reason: 'the run was stopped' };

  // The sweep reaches counts and formulas far beyond their proofs, so those are proved only where the case says so.
  const isSwept = question.command === 'count' || isStrip(question.size);
  const { result, basis } = await answer(question, {
    certify: !isSwept || expected.certified === true || recorded?.proofChecked === true,
    ...options,
    ...limits,
    timeLimit: limits.timeLimit ?? options?.timeLimit,
  });
  const found: Record<string, unknown> = result;
  if (result.status === 'undecided' && expected.status !== 'undecided')
    return { ...unsolved, result, outcome: 'undecided', reason: 'it was not settled' };
  const wrong = Object.keys(expected).find((field) => !matches(found[field], expected[field]));
  if (wrong === undefined) return { ...unsolved, result, basis, outcome: 'passed' };
  return {
    ...unsolved,
    result,
    outcome: 'failed',
    reason: `${wrong} is ${JSON.stringify(found[wrong])}, not ${JSON.stringify(expected[wrong])}`,
  };
}

function summary(
  file: string,
  { title, claim, source, scope }: Instance,
  cases: CaseResult[],
): InstanceResult {
  const worstFirst: CaseOutcome[] = ['failed', 'undecided', 'passed'];
  const outcome = worstFirst.find((each) => cases.some((other) => other.outcome === each)) ?? 'skipped';
  const basis = [...new Set(cases.flatMap((each) => each.basis ?? []))];
  const labels = cases.filter((each) => each.outcome !== 'skipped').map(({ label }) => label);
  return {
    file,
    title,
    claim: claim ?? null,
    source,
    // The file's scope is that of all its cases.
    range: (labels.length === cases.length && scope) || rangeOf(labels),
    outcome,
    basis,
    cases,
  };
}

/** Only numbers that are all there may be shortened to a range. */
function rangeOf(labels: string[]): string {
  const distinct = [...new Set(labels)];
  if (distinct.length > 0 && distinct.every((label) => /^\d+$/.test(label))) {
    return `n = ${countsInWords(distinct.map(Number).sort((a, b) => a - b))}`;
  }
  return distinct.length > 0 && distinct.length <= 2 ? distinct.join(', ') : plural(labels.length, 'case');
}
