// What a command hands back. The frame prints it, and writes it to each `--out` file.

import type { PageSection } from '../../io/page/page.js';
import type { Picture } from '../../io/pictures/picture.js';
import type { Row, Term } from '../../io/tables/tables.js';
import type { Resumed } from '../../solve/ledger/ledger.js';
import type { Board, Cell } from '../../trusted/base/board.js';
import { printable } from '../../trusted/base/text.js';
import type { BoardSize } from '../../trusted/boards/size.js';
import type { Game } from '../../trusted/placement/games.js';
import type { Format } from './formats.js';

export const EXIT = { answered: 0, checkFailed: 1, badInput: 2, undecided: 3 } as const;

/** A board of a placement game, from which pictures, Lean and the interactive page are made. */
export interface Exhibit {
  game: Game;
  /** Absent for a plain rectangle. */
  size?: BoardSize;
  board: Board;
  caption: string;
  /** False leaves out the road, the winning move and the crosses. */
  explain?: boolean;
  /** Cells to shade. */
  marked?: Cell[];
}

export const LEAN_RECTANGLES = 'a Lean file of boards holds only plain rectangles';

/** An answer has a checked proof, or is settled without one, or is not settled. */
export type Standing = 'certified' | 'uncertified' | 'open';

export interface Report {
  /** What `--json` prints. */
  json: object;
  /** For a person, with no final line break. */
  text: string;
  /** By default 3 if `json.status` is `undecided`, and otherwise 0. */
  exit?: number;
  /** By default what `json.status` and `json.certified` show. Null if it claims nothing that needs a proof. */
  standing?: Standing | null;
  exhibits?: Exhibit[];
  /** Pictures of anything else. */
  pictures?: () => Picture[];
  /** Its own part of a page that is written in this folder. */
  section?: (pageFolder: string) => Promise<PageSection>;
  /** Its lines in a table, keyed by heading. */
  rows?: Row[];
  /** Its entry in a matrix, if anything is known. */
  entry?: string | null;
  /** Whether it is a part of a table, which a .tex file then holds in place of pictures. */
  inRange?: boolean;
  /** Its term in an OEIS b-file; the value is null if it is not settled. */
  term?: Term;
  /** Formats that the command writes in its own way. */
  files?: Partial<Record<Format, () => string>>;
}

/** All that a run has answered. */
export interface Answers {
  /** What was asked, if the command has said. */
  title: string | null;
  /** Sentences for every file, such as that the run was cut short. */
  notes: string[];
  reports: Report[];
  /** The text that is printed without `--json`, in pieces. */
  transcript: string[];
  /** This replaces the reports' rows. */
  matrix?: { rows: Row[]; headings: string[] };
  /** These replace the reports' terms. */
  antidiagonals?: (Term & { certified: boolean })[];
}

/** The contents of a file. `nothing` says why there are none in its format. */
export type Rendered = string | Uint8Array | { nothing: string };

/** The parts that are there, with a blank line between them. */
export function paragraphs(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export const NOT_CERTIFIED = 'Not certified: no proof was checked.';

type Bases = Partial<Record<'basis' | 'lowerBasis' | 'upperBasis', string | null>> & {
  provedBound?: number | null;
};

/** Where a bound comes from, for each basis but a witness. */
const SOURCES: Record<string, string | undefined> = {
  sweep: 'the sweep',
  counting: 'a counting argument',
  relaxation: 'the LP relaxation',
  solver: 'the solver',
  checkpoint: 'the checkpoint',
  proof: 'a checked proof',
};

/** The part of the answer that no board shows, and where it comes from. */
function sourceInWords({ basis, lowerBasis, upperBasis }: Bases): string | undefined {
  const parts = [
    ['the lower bound', lowerBasis],
    ['the upper bound', upperBasis],
    ['the answer', basis],
  ].flatMap(([part, name]) => (SOURCES[name ?? ''] ? `${part} comes from ${SOURCES[name ?? '']}` : []));
  return parts[0];
}

/** The last line of a search's text: what its answer rests on, or how to go on. */
export function closingLine(
  result: Resumed & Bases & { status: string; certified: boolean },
  { certificate, checkpoint }: { certificate?: string; checkpoint?: string },
): string {
  const { status, certified, restsOnCheckpoint, provedBound } = result;
  const source = sourceInWords(result);
  const taken =
    restsOnCheckpoint &&
    `this run took the checkpoint's word for ${printable(restsOnCheckpoint.join(', '))}, and saw no proof. --certificate proves that again.`;
  if (status === 'undecided') {
    const saved = certificate ?? checkpoint;
    const proved =
      typeof provedBound === 'number' ? `; the bound with a checked proof is ${provedBound}` : '';
    return [
      'Undecided: the search was stopped.',
      source && `So far, ${source}${proved}.`,
      saved && `The same command resumes it from ${printable(saved)}.`,
      taken && `Not certified: ${taken}`,
    ]
      .filter(Boolean)
      .join(' ');
  }
  if (taken) return `Not certified: ${taken}`;
  if (!certified)
    return `${source ? `Not certified: ${source}, without a proof.` : NOT_CERTIFIED} --certify checks a proof.`;
  return `Certified: every proof has been checked.${certificate ? ` The certificate is in ${printable(certificate)}.` : ''}`;
}
