// What a command hands back. The frame prints it, and writes it to each `--out` file.

import type { Picture } from '../../io/pictures/picture.js';
import type { Resumed } from '../../solve/ledger/ledger.js';
import type { Board, Cell } from '../../trusted/base/board.js';
import { printable } from '../../trusted/base/text.js';
import type { Game } from '../../trusted/placement/games.js';
import type { Format } from './define.js';

export const EXIT = { answered: 0, checkFailed: 1, badInput: 2, undecided: 3 } as const;

/** A board of a placement game, from which pictures, Lean and the interactive page are made. */
export interface Exhibit {
  game: Game;
  board: Board;
  caption: string;
  /** False leaves out the road, the winning move and the crosses. */
  explain?: boolean;
  /** Cells to shade. */
  marked?: Cell[];
}

export type TableRow = Record<string, string | number | boolean | null>;

export interface Report {
  /** What `--json` prints. */
  json: object;
  /** For a person, with no final line break. */
  text: string;
  /** By default 3 if `json.status` is `undecided`, and otherwise 0. */
  exit?: number;
  exhibits?: Exhibit[];
  /** Pictures of anything else. */
  pictures?: () => Picture[];
  /** Its lines in a table, keyed by heading. */
  rows?: TableRow[];
  /** Its entry in a matrix, if anything is known. */
  entry?: string | null;
  /** Whether it answers one size of a range, so that a .tex file should hold the table. */
  inRange?: boolean;
  /** Its term in an OEIS b-file; the value is null if it is not settled. */
  term?: { n: number; value: string | null };
  /** Formats that the command writes in its own way. */
  files?: Partial<Record<Format, () => string>>;
}

/** The parts that are there, with a blank line between them. */
export function paragraphs(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

type Bases = Partial<Record<'basis' | 'lowerBasis' | 'upperBasis', string | null>> & {
  provedBound?: number | null;
};

const GROUNDS: Record<string, string | undefined> = {
  sweep: 'the sweep, which writes no proof',
  counting: 'a counting argument',
  solver: "the solver's word",
  proof: 'a checked proof',
};

/** What the bound that has no witness rests on, in a search that was stopped. */
function boundLine({ lowerBasis, upperBasis, provedBound }: Bases): string | undefined {
  const [side, ground] = GROUNDS[lowerBasis ?? ''] ? ['lower', lowerBasis] : ['upper', upperBasis];
  const proved = typeof provedBound === 'number' ? `; with a checked proof it is ${provedBound}` : '';
  return GROUNDS[ground ?? ''] && `The ${side} bound rests on ${GROUNDS[ground ?? '']}${proved}.`;
}

/** What a search took from its checkpoint, if anything. */
function checkpointLine({ restsOnCheckpoint }: Resumed): string | undefined {
  return (
    restsOnCheckpoint &&
    `The bound rests on the checkpoint's word: this run saw no proof of what it records for ${printable(restsOnCheckpoint.join(', '))}. --certificate proves that again.`
  );
}

/** The last line of a search's text: what its answer rests on, or how to go on. */
export function closingLine(
  result: Resumed & Bases & { status: string; certified: boolean },
  { certificate, checkpoint }: { certificate?: string; checkpoint?: string },
): string {
  const { status, certified, restsOnCheckpoint, basis, lowerBasis, upperBasis } = result;
  const taken = checkpointLine({ restsOnCheckpoint });
  if (status === 'undecided') {
    const saved = certificate ?? checkpoint;
    const how = saved && `The same command resumes it from ${printable(saved)}.`;
    return ['Undecided: the search was stopped.', boundLine(result), how, taken].filter(Boolean).join(' ');
  }
  if (certified && taken) return taken;
  const grounds = [basis, lowerBasis, upperBasis];
  const ground = GROUNDS[['sweep', 'counting'].find((name) => grounds.includes(name)) ?? 'solver'];
  if (!certified)
    return `Not certified: what has no witness rests on ${ground}${taken ? ", and on the checkpoint's word" : ''}. --certify checks a proof.`;
  return `Certified: every proof has been checked.${certificate ? ` The certificate is in ${printable(certificate)}.` : ''}`;
}
