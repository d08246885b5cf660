// A certificate's part of the referee's page: its claim, its boards, what it rests on, and how to check it again.

import { join, relative, sep } from 'node:path';
import { hexPictures } from '../../hex/picture.js';
import { INDEX } from '../../io/certificate-folders.js';
import type { PageSection } from '../../io/page/page.js';
import { destination } from '../../io/write.js';
import { crosswordPicture } from '../../rooks/picture.js';
import type { Board, Cell } from '../../trusted/base/board.js';
import { readLimited } from '../../trusted/base/files.js';
import { plural } from '../../trusted/base/text.js';
import {
  isComplete,
  MANIFEST,
  MAX_MANIFEST_BYTES,
  type Manifest,
  type Refutation,
  readManifest,
} from '../../trusted/certificate/manifest.js';
import type { CheckResult } from '../../trusted/certificate/verdict.js';
import { startOf, type WinnerQuestion } from '../../trusted/impartial/question.js';
import { boardOf } from '../../trusted/placement/games.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { type Band, isStrip, type StripQuestion } from '../../trusted/strips/question.js';
import { windowPicture } from '../../windows/picture.js';
import { answerExhibit, exhibit } from '../common/questions.js';
import { bandExhibit } from './formula.js';

type Gallery = NonNullable<PageSection['gallery']>;

/** What a subject's certificate holds beside its proofs. The check has accepted all of it, so its shape is known. */
interface Evidence {
  words: string | false;
  gallery: Gallery;
}

const MOST_BOARDS = 12;

const PROOFS: Record<Refutation['kind'], string> = {
  lrat: 'LRAT proof',
  vipr: 'VIPR proof',
  sweep: 'proof by a sweep',
};

export function sectionOf(result: CheckResult, folder: string, pageFolder: string): PageSection {
  const path = relative(pageFolder, destination(folder)).split(sep).join('/') || '.';
  const where = {
    heading: path === '.' ? 'This folder' : path,
    links: [{ path: `${path}/`, text: 'Its folder' }],
    command: `penult check ${shellWord(path)}`,
  };
  if (!result.valid)
    return {
      ...where,
      paragraphs: [`${result.valid === null ? 'Undecided' : 'Not valid'}: ${result.reason}.`],
    };
  const file = join(folder, MANIFEST);
  const manifest = readManifest(readLimited(file, MAX_MANIFEST_BYTES), 'penult-certificate', file);
  const { words, gallery } = evidenceIn({ ...manifest, question: result.question as Manifest['question'] });
  const basis = [words, ...proofsInWords(manifest)].filter(Boolean);
  return {
    ...where,
    paragraphs: [
      `${result.finished ? 'Valid' : 'Valid, but not finished'}. ${result.claim}`,
      `Basis: ${basis.join('; ') || 'the rules alone'}.`,
    ],
    links: [...where.links, { path: `${path}/${INDEX}`, text: 'What it holds, and what remains trusted' }],
    gallery,
  };
}

/** The command is run in the page's folder. */
function shellWord(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function proofsInWords({ refutations }: Manifest): string[] {
  return refutations.filter(isComplete).map(({ kind, name }) => `a checked ${PROOFS[kind]} (${name})`);
}

function evidenceIn({ question, witnesses, claim }: Manifest): Evidence {
  const [subject] = question.command.split(' ');
  const first = Object(witnesses[0]);
  if (subject === 'hex') {
    const words = witnesses.length > 0 && plural(witnesses.length, 'checked strategy', 'checked strategies');
    return { words, gallery: hexPictures((question.pattern as string[]).join('\n')) };
  }
  if (subject === 'rooks') {
    const { command: _, ...grid } = question;
    const parts = [
      first.rooks && 'a placement',
      first.cover && 'a cover',
      first.obstruction && 'an obstruction',
    ];
    return {
      words: `${parts.filter(Boolean).join(' and ')}, which the rules accept`,
      gallery: [crosswordPicture(grid as Parameters<typeof crosswordPicture>[0], { rooks: first.rooks })],
    };
  }
  if (subject === 'window') {
    const { weights } = claim as { weights: number[][] | null };
    const on: { board: Board; offset: Cell } | undefined = first.penult ?? undefined;
    const words = witnesses.length > 0 && `${on ? 'a penult' : 'a pattern'} that the rules accept`;
    return { words, gallery: weights ? [windowPicture(weights, { on })] : [] };
  }
  if (subject === 'winner') {
    const asked = question as unknown as WinnerQuestion;
    const { game, filled } = startOf(asked);
    const words = witnesses.length > 0 && `a ${first.kind} strategy, checked against the rules`;
    return {
      words,
      gallery: [{ ...exhibit(asked, boardOf(game, filled), 'the start'), explain: false }],
    };
  }
  const boards = witnesses.filter((each): each is Board => Array.isArray(each));
  if (isStrip(question.size)) {
    const bands = witnesses.filter((each): each is Band => !Array.isArray(each));
    const parts = [
      boards.length > 0 && `${plural(boards.length, 'board')} for the first lengths`,
      bands.length > 0 && `${plural(bands.length, 'board')} whose shaded lines can be repeated`,
    ].filter(Boolean);
    return {
      words: parts.length > 0 && `${parts.join(' and ')}, which the rules accept`,
      gallery: bands
        .slice(0, MOST_BOARDS)
        .map((band) => bandExhibit(question as unknown as StripQuestion, band)),
    };
  }
  const shown = boards.length > MOST_BOARDS ? `, of which ${MOST_BOARDS} are shown` : '';
  return {
    words: boards.length > 0 && `${plural(boards.length, 'board')} that the rules accept${shown}`,
    gallery: boards
      .slice(0, MOST_BOARDS)
      .map((board) => answerExhibit(question as unknown as PenultQuestion, board)),
  };
}
