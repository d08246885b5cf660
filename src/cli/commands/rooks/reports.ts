// Answers about one grid, as text and as pictures.

import type { CountRooksResult } from '../../../rooks/count.js';
import { cellsOfWord } from '../../../rooks/grid/grids.js';
import type { RookPlacement } from '../../../rooks/list.js';
import { type CrosswordPictureOptions, crosswordPicture } from '../../../rooks/picture.js';
import type { FindRooksResult, MostRooksResult } from '../../../rooks/place.js';
import { writeCrossword } from '../../../rooks/readers/text.js';
import type { RooksVerdict } from '../../../rooks/verify.js';
import { sizeName, sizeOf } from '../../../trusted/base/board.js';
import { plural, printable } from '../../../trusted/base/text.js';
import type { RookProblem, Word } from '../../../trusted/rooks/crossword.js';
import { cellName } from '../../../trusted/rooks/rules.js';
import { gridInWords } from '../../../trusted/rooks/wording.js';
import { EXIT, NOT_CERTIFIED, paragraphs, type Report } from '../../common/report.js';

/** Text names this many words of each kind in a cover. JSON has them all. */
const MOST_SHOWN = 200;
const OFFENDING = 'w';

type Counted = Pick<CountRooksResult, 'across' | 'down' | 'count' | 'reason' | 'obstruction'> & {
  question: RookProblem;
};

/** The caption follows the grid's size. */
export function pictured(
  crossword: RookProblem,
  caption: string,
  options: CrosswordPictureOptions = {},
): Report['pictures'] {
  return () => [
    crosswordPicture(crossword, {
      ...options,
      caption: `${sizeName(sizeOf(crossword.grid))} grid: ${caption}`,
    }),
  ];
}

export function reportOf(
  result: CountRooksResult | FindRooksResult | MostRooksResult,
  options: { certificate?: string } = {},
): Report {
  return 'count' in result ? countReport(result) : placedReport(result, options);
}

export function countReport(result: Counted): Report {
  const { question, across, down, count } = result;
  const rows = [
    {
      size: sizeName(sizeOf(question.grid)),
      across,
      down,
      given: question.given?.map(cellName).join(' ') ?? null,
      count,
    },
  ];
  if (result.obstruction) return { json: result, rows, ...obstructed(result) };
  if (count === null) return { json: result, rows, text: stopped(result) };
  const placements = plural(count, 'complete placement');
  const text = paragraphs(
    `The ${gridInWords(question, result)} has ${placements}.`,
    writeCrossword(question, question.given),
    NOT_CERTIFIED,
  );
  return {
    json: result,
    rows,
    text,
    pictures: pictured(question, count.length > 60 ? `a count of ${count.length} digits` : placements),
  };
}

export function placedReport(
  result: FindRooksResult | MostRooksResult,
  { certificate }: { certificate?: string },
): Report {
  const { question, status, rooks, cover, reason } = result;
  if (status === 'undecided') return { json: result, text: stopped(result) };
  const kept = certificate === undefined ? '' : ` The certificate is in ${printable(certificate)}.`;
  const closing = `${result.certified ? 'Certified: the' : 'The'} rules have checked this answer, so no solver needs to be trusted.${kept}`;
  if (!rooks || !cover) {
    const { text, pictures } = obstructed(result);
    return { json: result, text: paragraphs(text, closing), pictures };
  }
  const [grid, placed] = [gridInWords(question, result), plural(rooks.length, 'rook')];
  if (status === 'found') {
    const text = paragraphs(
      `The ${grid} has a complete placement of ${placed}.`,
      writeCrossword(question, rooks),
      closing,
    );
    return {
      json: result,
      text,
      pictures: pictured(question, `a complete placement of ${placed}`, { rooks }),
    };
  }
  const text = paragraphs(
    `The ${grid} holds ${placed} and no more.`,
    writeCrossword(question, rooks),
    reason ? `There is no complete placement: ${reason}.` : 'This placement is complete.',
    `Every ${question.given ? 'unattacked ' : ''}white cell lies in a cover of ${plural(cover.length, 'word')}, and no word holds two rooks:${startsOf(cover)}`,
    closing,
  );
  const caption = reason
    ? `at most ${placed}\nThe words with a line hold every ${question.given ? 'unattacked ' : ''}white cell.`
    : `a complete placement of ${placed}`;
  return {
    json: result,
    text,
    pictures: pictured(question, caption, { rooks, lined: reason ? cover : [] }),
  };
}

export function listedReport(crossword: RookProblem, placement: RookPlacement, number: number): Report {
  const { rooks } = placement;
  return {
    json: { ...placement, ...crossword },
    text: `Placement ${number}, on the ${sizeName(sizeOf(crossword.grid))} grid:\n${writeCrossword(crossword, rooks)}`,
    pictures: pictured(crossword, `placement ${number}`, { rooks }),
  };
}

export function verdictReport(verdict: RooksVerdict): Report {
  const { reason, grid, bars } = verdict;
  const what = {
    complete: 'a complete placement',
    partial: 'a partial placement',
    invalid: 'not a placement',
  }[verdict.class];
  const headline = `On the ${gridInWords(verdict, verdict)}, this is ${what} of ${plural(verdict.rooks.length, 'rook')}${reason ? `: ${reason}` : ''}.`;
  const rooks = verdict.rooks.filter(([row, column]) => grid[row]?.[column] === '.');
  return {
    json: verdict,
    text: paragraphs(headline, writeCrossword(verdict, rooks)),
    exit: reason ? EXIT.checkFailed : EXIT.answered,
    pictures: pictured({ grid, bars }, what, { rooks }),
  };
}

function obstructed(result: Omit<Counted, 'count'>): Pick<Report, 'text' | 'pictures'> {
  const { question, across, down, obstruction } = result;
  const headline = `The ${gridInWords(question, result)} has no complete placement: ${result.reason}.`;
  const { words = [], crossing = [] } = obstruction?.kind === 'hall' ? obstruction : {};
  const why =
    words.length === 0
      ? `Words: ${across} across, ${down} down.`
      : crossing.length === 0
        ? 'The given rooks attack every shaded cell.'
        : `The ${words.length} shaded ${words[0].direction} words cross only the ${crossing.length} with a line${question.given ? ' at unattacked cells' : ''}.`;
  const given = question.given && `The given rooks are at ${question.given.map(cellName).join(' ')}.`;
  const key =
    words.length > 0
      ? `The words that need a rook each are marked ${OFFENDING}.`
      : '"penult rooks most" gives a largest partial placement.';
  return {
    text: paragraphs(headline, writeCrossword(question, words.flatMap(cellsOfWord), OFFENDING), key, given),
    pictures: pictured(question, `no complete placement\n${why}`, { shaded: words, lined: crossing }),
  };
}

function stopped(result: Pick<Counted, 'question' | 'across' | 'down'>): string {
  return `Undecided: the search of the ${gridInWords(result.question, result)} was stopped.`;
}

function startsOf(words: Word[]): string {
  return ['across', 'down']
    .map((direction) => {
      const starts = words.filter((word) => word.direction === direction).map(({ start }) => cellName(start));
      const more =
        starts.length > MOST_SHOWN ? ` and ${starts.length - MOST_SHOWN} more, which --json lists` : '';
      return starts.length > 0 ? `\n  ${direction} from ${starts.slice(0, MOST_SHOWN).join(' ')}${more}` : '';
    })
    .join('');
}
