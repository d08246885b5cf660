// The options that mean the same wherever they apply. A command takes only those that it lists.

import { InvalidArgumentError, Option } from 'commander';
import { readAddress } from '../../solve/queue/address.js';
import { InputError } from '../../trusted/base/errors.js';
import { didYouMean } from '../../trusted/base/text.js';
import { CLASS_NAMES, type ClassName } from '../../trusted/placement/analysis.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { SYMMETRY_NAMES, type SymmetryName } from '../../trusted/placement/symmetry.js';

export interface Flags {
  json?: boolean;
  out?: string[];
  force?: boolean;
  quiet?: boolean;
  layout?: 'rows' | 'matrix';
  replies?: boolean;
  certify?: boolean;
  certificate?: string;
  proofFormat?: 'binary' | 'text';
  checkpoint?: string;
  method?: 'sat' | 'ilp' | 'sweep';
  solver?: string;
  /** In MiB. */
  memory?: number;
  timeLimit?: number;
  threads?: number;
  seed?: number;
  queue?: string;
  proofs?: string;
  tokens?: PenultQuestion['tokens'];
  fix?: string;
  symmetry?: SymmetryName[];
  class?: ClassName;
  where?: string[];
  score?: string;
  symmetryBreaking?: boolean;
}

/** These state the question, or how to show the answer. */
const FRAME_FLAGS = [
  ...(['json', 'out', 'force', 'quiet', 'layout', 'replies', 'folder'] as const),
  ...(['tokens', 'fix', 'symmetry', 'class', 'where', 'score'] as const),
];

export type FrameFlag = (typeof FRAME_FLAGS)[number];

/** The other flags, which are options of the library's calls. */
export function callFlags<F extends Flags>(flags: F): Omit<F, FrameFlag> {
  const others = Object.entries(flags).filter(([name]) => !FRAME_FLAGS.some((own) => own === name));
  return Object.fromEntries(others) as Omit<F, FrameFlag>;
}

/** Every user of a machine can read its command lines, and a shell keeps them. */
export function refusePassword(queue: string | undefined): void {
  if (queue === undefined || !readAddress(queue).holdsPassword) return;
  throw new InputError(
    'other users can read a password on the command line; put the whole URL in PENULT_QUEUE, or the password in PENULT_QUEUE_PASSWORD',
  );
}

export const OPTIONS = {
  tokens: () =>
    new Option('--tokens <K>', 'how many tokens: K, A..B, ..B, A.., min or max').argParser(parseTokens),
  fix: () => new Option('--fix <file>', 'a board in which ? is free and the other cells are fixed'),
  symmetry: () =>
    new Option(
      '--symmetry <S>',
      `the board has this symmetry: ${SYMMETRY_NAMES.join(', ')}; may repeat`,
    ).argParser(addSymmetry),
  class: () =>
    new Option(
      '--class <class>',
      'which positions to ask about; by default penults, or for subsets any',
    ).choices(CLASS_NAMES),
  where: () =>
    new Option(
      '--where <condition>',
      'a condition on the position, such as "each row <= 2", "no XX/XX", "each token has 0 neighbours" or connected; may repeat',
    ).argParser((text, before: string[] = []) => [...before, text]),
  score: () =>
    new Option(
      '--score <sum|file>',
      'what to make least or most: a sum such as "2*corners - row 0", or a file of weights',
    ).argParser((text, before?: string) => {
      if (before === undefined) return text;
      throw new InvalidArgumentError('Give it once; a sum may have several terms.');
    }),
  symmetryBreaking: () =>
    new Option(
      '--no-symmetry-breaking',
      'prove the bound without using symmetries; this is slower, but leaves a referee less to trust',
    ),
  certify: () => new Option('--certify', 'make and check proofs, but do not keep them'),
  certificate: () =>
    new Option(
      '--certificate <dir>',
      'make and check proofs, and keep them in this folder; the same command resumes from it',
    ),
  proofFormat: () =>
    new Option(
      '--proof-format <format>',
      "the format of a certificate's LRAT proofs; binary by default",
    ).choices(['binary', 'text']),
  checkpoint: () =>
    new Option('--checkpoint <file>', 'save progress in this file; the same command resumes from it'),
  method: () =>
    new Option(
      '--method <method>',
      'solve it as SAT or as an integer program; for ilp, --solver is highs or javascript-lp-solver',
    ).choices(['sat', 'ilp']),
  /** `--method`, for the commands on penults. */
  methodOrSweep: () =>
    new Option('--method <method>', 'use only this method; by default they all take turns').choices([
      'sat',
      'ilp',
      'sweep',
    ]),
  solver: () => new Option('--solver <name>', 'cadical-wasm, logic-solver or a DIMACS solver on PATH'),
  memory: () =>
    new Option('--memory <size>', 'the most memory for the states of a search, such as 512M or 4G').argParser(
      parseMemory,
    ),
  timeLimit: () =>
    new Option(
      '--time-limit <time>',
      'stop after this long, such as 90s, 10m or 2h, and report what is known; in a range, for each size',
    ).argParser(parseTime),
  threads: () =>
    new Option('--threads <N>', 'how many threads to use; by default, one for each CPU').argParser(
      parseWhole,
    ),
  seed: () =>
    new Option(
      '--seed <N>',
      'the seed of random choices; with --threads 1, the same seed gives the same output',
    ).argParser(parseWhole),
  queue: () =>
    new Option('--queue <url>', 'share the search among the workers of this Redis (or set PENULT_QUEUE)'),
  proofs: () => new Option('--proofs <dir>', 'the folder that workers and coordinator share for proofs'),
  layout: () =>
    new Option('--layout <layout>', 'how to arrange the table of a range; rows by default').choices([
      'rows',
      'matrix',
    ]),
  replies: () => new Option('--replies', 'in pictures, mark the winning reply to each move'),
} satisfies Partial<Record<keyof Flags | 'methodOrSweep', () => Option>>;

export type OptionName = keyof typeof OPTIONS;

const HELP_GROUPS: Record<string, OptionName[]> = {
  'The question:': ['tokens', 'fix', 'symmetry', 'class', 'where', 'score'],
  'Proofs:': ['certify', 'certificate', 'proofFormat', 'symmetryBreaking'],
  'Output:': ['layout', 'replies'],
};

/** The option, under its heading in a command's help. */
export function groupedOption(name: OptionName): Option {
  const heading = Object.keys(HELP_GROUPS).find((each) => HELP_GROUPS[each].includes(name));
  return OPTIONS[name]().helpGroup(heading ?? 'The search:');
}

export function parseWhole(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

/** In seconds. */
export function parseTime(text: string): number {
  const match = /^(\d+(?:\.\d*)?|\.\d+)\s*(ms|s|m|min|h|d)?$/.exec(text);
  if (!match || Number(match[1]) === 0)
    throw new InvalidArgumentError('Expected a time such as 90s, 10m or 2h.');
  const units: Record<string, number> = { ms: 0.001, s: 1, m: 60, min: 60, h: 3600, d: 86_400 };
  return Number(match[1]) * units[match[2] ?? 's'];
}

function parseMemory(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)(?:([MG])i?B?)?$/i.exec(text) ?? [];
  if (!amount) throw new InvalidArgumentError('Expected a size such as 512M or 4G.');
  return Number(amount) * (unit?.toUpperCase() === 'G' ? 1024 : 1);
}

function parseTokens(text: string, before?: Flags['tokens']): Flags['tokens'] {
  if (before) throw new InvalidArgumentError('Give it once; a range is A..B.');
  if (text === 'min' || text === 'max') return text;
  const match = /^(\d{1,15})?(\.\.(\d{1,15})?)?$/.exec(text);
  if (!match?.[1] && !match?.[3]) throw new InvalidArgumentError('Expected K, A..B, ..B, A.., min or max.');
  const [min, max] = [match[1], match[2] ? match[3] : match[1]].map((end) =>
    end === undefined ? null : Number(end),
  );
  return { min, max };
}

function addSymmetry(text: string, before: SymmetryName[] = []): SymmetryName[] {
  const name = SYMMETRY_NAMES.find((known) => known === text);
  if (name) return [...before, name];
  throw new InvalidArgumentError(
    `Expected one of ${SYMMETRY_NAMES.join(', ')}${didYouMean(text, SYMMETRY_NAMES) || '.'}`,
  );
}
