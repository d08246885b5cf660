// Results that `--json` or `--out` saved, as instances whose expected answers are the saved ones.

import { basename } from 'node:path';
import { z } from 'zod';
import {
  type Case,
  caseSchema,
  type Instance,
  MAX_INSTANCE_BYTES,
  readInstance,
} from '../io/instance-file.js';
import { InputError } from '../trusted/base/errors.js';
import { readLimited } from '../trusted/base/files.js';
import { parseAs, readJson } from '../trusted/base/json.js';
import { decodeText, quote } from '../trusted/base/text.js';

const resultSchema = z.looseObject({
  question: z.looseObject({ command: z.string() }),
  status: z.string(),
  board: z.array(z.string()).nullish(),
  boards: z.array(z.array(z.string())).optional(),
});

const outcome = z.enum(['passed', 'failed', 'undecided', 'skipped']);
const basis = z.enum(['witness', 'proof', 'search', 'solver']);

/** What `run` saves. */
export const runSchema = z.object({
  results: z.array(
    z.object({
      file: z.string(),
      title: z.string(),
      claim: z.string().nullable(),
      source: z.string(),
      range: z.string(),
      outcome,
      basis: z.array(basis),
      cases: z.array(
        z.object({
          label: z.string(),
          outcome,
          reason: z.string().nullable(),
          basis: basis.nullable(),
          question: caseSchema.shape.question,
          expected: z.record(z.string(), z.unknown()),
          witness: caseSchema.shape.witness.unwrap().nullable(),
          recorded: caseSchema.shape.recorded.unwrap().nullable(),
          result: z.looseObject({ certified: z.boolean().optional() }).nullable(),
        }),
      ),
    }),
  ),
});

type Result = z.infer<typeof resultSchema>;

/** By the first word of the command, the fields that every right answer shares. A witness may differ from run to run. */
const ANSWERS: Record<string, string[]> = {
  min: ['lower', 'upper', 'formula'],
  max: ['lower', 'upper', 'formula'],
  find: [],
  sizes: ['sizes'],
  count: ['total', 'classes', 'byTokens', 'classesByTokens', 'recurrence'],
  construct: ['tokens', 'board'],
  bounds: ['lower', 'upper'],
  window: ['density', 'minimum'],
  winner: ['winner'],
  grundy: ['value', 'outcome', 'values'],
  rooks: ['count', 'most', 'total', 'max', 'counts', 'byCount'],
  hex: ['minimal'],
};

/** An instance file, or a file of results: one to a line, one alone, or a list. */
export function readInstances(file: string): Instance[] {
  const values = valuesIn(readLimited(file, MAX_INSTANCE_BYTES), file);
  const has = (key: string): boolean => values.some((value) => Object.hasOwn(Object(value), key));
  if (has('format') || !(has('question') || has('results') || has('board'))) return [readInstance(file)];
  const head = { format: 'penult-instance', version: 1 } as const;
  if (has('results')) {
    return values.flatMap((value) =>
      parseAs(runSchema, value, file).results.map(({ title, source, claim, cases }) => ({
        ...head,
        title,
        source,
        claim: claim ?? undefined,
        cases: cases.map(({ label, question, expected, witness, recorded, result, outcome }) => ({
          label,
          question,
          expected,
          witness: witness ?? undefined,
          recorded: recorded ?? undefined,
          // The time limit that made it undecided is not saved.
          isOpen: expected.status === 'undecided' || (outcome === 'skipped' && !recorded),
          options: { certify: result?.certified ?? true },
        })),
      })),
    );
  }
  const cases = values.map((value, i) => {
    const place = `${file}, result ${i + 1}`;
    const areas = `run replays the results of ${Object.keys(ANSWERS).join(', ')}`;
    if (!Object.hasOwn(Object(value), 'question'))
      throw new InputError(`it has no question; ${areas}`, { file: place });
    const result = parseAs(resultSchema, value, place);
    if (Object.hasOwn(ANSWERS, areaOf(result))) return caseOf(result, i);
    throw new InputError(`its command is ${quote(result.question.command)}, but ${areas}`, { file: place });
  });
  return [{ ...head, title: basename(file), source: 'saved results', cases }];
}

/** The values of a file that holds one to a line, one alone, or a list. */
export function valuesIn(bytes: Uint8Array, file: string): unknown[] {
  const lines = decodeText(bytes, file).split('\n');
  const filled = [...lines.keys()].filter((i) => lines[i].trim() !== '');
  if (filled.length < 2 || !/^\{.*\}$/.test(lines[filled[0]].trim())) return [readJson(bytes, file)].flat();
  return filled.map((i) => {
    try {
      return JSON.parse(lines[i]);
    } catch {
      throw new InputError('expected one whole JSON object on each line', { file, line: i + 1 });
    }
  });
}

const areaOf = ({ question }: Result): string => question.command.split(' ')[0];

function caseOf(result: Result, i: number): Case {
  const { question, status, board, boards, certified, lower, upper } = result;
  const [area, { size }] = [areaOf(result), question];
  const [isSearch, isOpen] = [['min', 'max', 'find'].includes(area), status === 'undecided'];
  const fields = ['status', ...ANSWERS[area]].filter((field) => result[field] != null);
  // An open optimum lies within its bounds, whatever it turns out to be.
  const bounds = { ...(lower != null && { atLeast: lower }), ...(upper != null && { atMost: upper }) };
  const within = area !== 'window' && Object.keys(bounds).length > 0 && board ? { lower: bounds } : {};
  const measures = ['tokens', 'score'].filter((field) => isSearch && board && field in result);
  // Of two boards that both answer `find`, or both have the best score, one may have more tokens.
  const isOptimum = (field: string): boolean =>
    field === 'score' || typeof question.tokens === 'string' || (area !== 'find' && !('score' in result));
  const compared = isOpen ? [] : [...fields, ...measures.filter(isOptimum)];
  return {
    label: Array.isArray(size) ? size.join('x') : typeof size === 'string' ? size : `result ${i + 1}`,
    question,
    expected: isOpen ? within : Object.fromEntries(compared.map((field) => [field, result[field]])),
    witness: (isSearch && board) || undefined,
    boards,
    isOpen,
    options: { certify: certified === true },
  };
}
