// A command's answers as the contents of one `--out` file. Each says what was asked, and how far it can be trusted.

import { writeHtml } from '../../io/page/page.js';
import { boardPicture, typeset } from '../../io/pictures/board.js';
import type { Picture } from '../../io/pictures/picture.js';
import { writePng } from '../../io/pictures/png.js';
import { writeSvg } from '../../io/pictures/svg.js';
import { writeTikz } from '../../io/pictures/tikz.js';
import { leanObstacle, writeLean } from '../../lean/boards.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural, printable } from '../../trusted/base/text.js';
import { titleOf } from './asked.js';
import type { Format } from './formats.js';
import { pageOf } from './page.js';
import { type Answers, type Exhibit, LEAN_RECTANGLES, type Rendered } from './report.js';
import { standingsInWords } from './standing.js';
import { bFile, csvTable, latexTable } from './table-files.js';

type Say = (message: string) => void;

interface Marks {
  replies?: boolean;
  plain?: boolean;
}

/** What one file holds. Whatever the limits, it holds the first picture. */
const ROOM = {
  sheet: { pictures: 1000, cells: 250_000 },
  tex: { pictures: 200, cells: 4000 },
  lean: { pictures: 200, cells: 5000 },
};

const LEAN_SCOPE =
  'This file proves only that each board below is a penult with its number of tokens. It proves no bound, and nothing about other boards or sizes.';

/** `say` is told of whatever is left out, as the file itself is. */
export async function render(
  { format, folder }: { format: Format; folder: string },
  answers: Answers,
  marks: Marks,
  say: Say,
): Promise<Rendered> {
  const { reports } = answers;
  const own = reports.find(({ files }) => files?.[format])?.files?.[format];
  if (own) return own();
  if (format === 'json') return reports.map(({ json }) => `${JSON.stringify(json)}\n`).join('');
  if (format === 'txt') return answers.transcript.join('');
  if (format === 'b-file') return bFile(answers, say);
  if (format === 'csv') return csvTable(answers);
  if (format === 'lean') return lean(answers, say);

  const hasRows = reports.some(({ rows }) => rows?.length);
  if (format === 'tex' && hasRows && reports.some(({ inRange }) => inRange)) return latexTable(answers);
  const all = reports.flatMap(({ exhibits = [], pictures }) => [...exhibits, ...(pictures?.() ?? [])]);
  if (format === 'tex' && hasRows && all.length === 0) return latexTable(answers);
  if (format === 'html' ? reports.length === 0 : all.length === 0)
    return { nothing: 'there is nothing to show' };

  const shown = fitting(all, format === 'tex' ? ROOM.tex : ROOM.sheet);
  const cut = leftOut(format, shown, all, say);
  const { replies, plain } = marks;
  if (format === 'html') {
    const sections = await Promise.all(reports.flatMap(({ section }) => section?.(folder) ?? []));
    return writeHtml({ ...pageOf(answers, cut), gallery: shown, sections, replies, explain: !plain });
  }
  const pictures = shown.map((item, i) => {
    const picture = pictureOf(item, marks);
    const number = cut.length > 0 ? `${i + 1} of ${all.length}` : i + 1;
    return all.length > 1 ? { ...picture, caption: `(${number}) ${picture.caption}` } : picture;
  });
  const notes = [...(plain ? [] : notesOf(answers)), ...cut].map(typeset);
  if (format === 'svg') return writeSvg(pictures, { notes });
  return format === 'png' ? writePng(pictures, { notes }) : tikz(pictures, notes);
}

function notesOf(answers: Answers): string[] {
  const title = titleOf(answers);
  return [...(title ? [`${title}.`] : []), ...standingsInWords(answers), ...answers.notes];
}

function pictureOf(item: Exhibit | Picture, { replies, plain }: Marks): Picture {
  if ('shapes' in item) return item;
  const { game, board, explain = !plain, ...options } = item;
  return boardPicture(game, board, { ...options, replies, explain });
}

function fitting<T extends Exhibit | Picture>(items: T[], room: { pictures: number; cells: number }): T[] {
  let cells = 0;
  return items.slice(0, room.pictures).filter((item: Exhibit | Picture, i) => {
    cells += 'shapes' in item ? item.shapes.length : item.board.length * item.board[0].length;
    return i === 0 || cells <= room.cells;
  });
}

function leftOut(format: Format, shown: unknown[], all: unknown[], say: Say): string[] {
  if (shown.length === all.length) return [];
  const items = format === 'lean' ? 'penults' : 'pictures';
  const sentence = `The .${format} file has room for only the first ${shown.length} of ${all.length} ${items}.`;
  say(sentence);
  return [sentence];
}

function tikz(pictures: Picture[], notes: string[]): Rendered {
  try {
    return writeTikz(pictures, { notes });
  } catch (error) {
    if (error instanceof InputError) return { nothing: error.message };
    throw error;
  }
}

function lean(answers: Answers, say: Say): Rendered {
  const all = answers.reports.flatMap(({ exhibits = [] }) => exhibits);
  const obstacles = all.map(({ game, size, board }) =>
    size ? LEAN_RECTANGLES : leanObstacle({ game, board }),
  );
  const provable = all.filter((_, i) => obstacles[i] === null);
  const obstacle = obstacles.find(Boolean);
  if (provable.length === 0) return { nothing: obstacle ?? 'there is no board' };
  const unprovable = obstacle
    ? [`The .lean file leaves out ${plural(all.length - provable.length, 'board')}: ${obstacle}.`]
    : [];
  for (const sentence of unprovable) say(sentence);
  const shown = fitting(provable, ROOM.lean);
  const notes = [LEAN_SCOPE, ...notesOf(answers), ...unprovable, ...leftOut('lean', shown, provable, say)];
  const boards = shown.map(({ game, board }) => ({ game, board }));
  return `${notes.map((note) => `-- ${printable(note)}\n`).join('')}\n${writeLean(boards)}`;
}
