// One HTML file that needs nothing else: a table, a plot, and a gallery whose boards answer each move.

import { createHash } from 'node:crypto';
import { type Keys, refuseUnknownKeys } from '../../trusted/base/keys.js';
import { typeset } from '../pictures/board.js';
import type { Picture } from '../pictures/picture.js';
import { escapeXml } from '../pictures/svg.js';
import { columnsOf, type Row, TABLE_KEYS, type TableOptions } from '../tables/tables.js';
import { boardFigure, type Marks, type PageBoard, pictureFigure } from './board.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

/** One claim for a reader to examine, such as a certificate's. */
export interface PageSection {
  heading: string;
  paragraphs: readonly string[];
  /** The path of a file or folder from the page's own folder, with / between its parts. */
  links?: readonly { path: string; text: string }[];
  /** A line for a shell. */
  command?: string;
  gallery?: readonly (PageBoard | Picture)[];
}

/** All of its text is plain text. */
export interface Page extends Marks {
  title: string;
  paragraphs?: readonly string[];
  rows?: readonly Row[];
  /** How the rows are set. */
  table?: TableOptions;
  plot?: Picture;
  /** Boards, which answer each move, and other pictures. */
  gallery?: readonly (PageBoard | Picture)[];
  sections?: readonly PageSection[];
  /** Folded away at the end, in a fixed-width font. */
  transcript?: string;
}

const PAGE_KEYS: Keys<Page> = {
  title: true,
  paragraphs: true,
  rows: true,
  table: true,
  plot: true,
  gallery: true,
  sections: true,
  transcript: true,
  replies: true,
  explain: true,
};

/** A longer cell may be wrapped. */
const PROSE = 28;

const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

function tableOf(rows: readonly Row[], options: TableOptions): string {
  const columns = columnsOf(rows, options).map(({ heading, numeric, cells }) => ({
    heading: escapeXml(heading),
    kind: numeric ? 'number' : cells.some((cell) => cell.length > PROSE) ? 'prose' : 'word',
    cells: cells
      .map(escapeXml)
      .map((cell) => (options.matrix ? cell.replace(/\*$/, '<span class="mark">*</span>') : cell)),
  }));
  const head = columns.map(({ heading, kind }) => `<th class="${kind}">${heading}</th>`);
  const body = rows.map((_, i) =>
    columns.map(({ heading, kind, cells }, j) =>
      options.matrix && j === 0
        ? `<th class="${kind}" scope="row">${cells[i]}</th>`
        : `<td class="${kind}" data-heading="${heading}">${cells[i]}</td>`,
    ),
  );
  const line = (cells: string[]): string => `<tr>${cells.join('')}</tr>`;
  const notes = options.notes?.length ? `\n<p>${escapeXml(typeset(options.notes.join(' ')))}</p>` : '';
  return `<div class="scroll"><table>\n<thead>${line(head)}</thead>\n<tbody>\n${body.map(line).join('\n')}\n</tbody>\n</table></div>${notes}`;
}

const paragraph = (text: string): string => `<p>${escapeXml(typeset(text))}</p>`;

function galleryOf(items: readonly (PageBoard | Picture)[], marks: Marks): string {
  const figures = items.map((item) => ('shapes' in item ? pictureFigure(item) : boardFigure(item, marks)));
  return figures.length > 0 ? `<div class="gallery">\n${figures.join('\n')}\n</div>` : '';
}

function sectionOf(
  { heading, paragraphs, links = [], command, gallery = [] }: PageSection,
  marks: Marks,
): string {
  // Every part is encoded, so that no name can be read as another site or as a script.
  const anchors = links.map(
    ({ path, text }) =>
      `<a href="./${escapeXml(path.split('/').map(encodeURIComponent).join('/'))}">${escapeXml(text)}</a>`,
  );
  const parts = [
    `<h2>${escapeXml(heading)}</h2>`,
    ...paragraphs.map(paragraph),
    anchors.length > 0 && `<p>${anchors.join(' · ')}</p>`,
    command && `<pre><code>${escapeXml(command)}</code></pre>`,
  ];
  return `<section>\n<div>\n${parts.filter(Boolean).join('\n')}\n</div>\n${galleryOf(gallery, marks)}\n</section>`;
}

/** A page that works offline. Its policy lets it load nothing, and run no script but its own. */
export function writeHtml(page: Page): string {
  refuseUnknownKeys('the page', page, PAGE_KEYS);
  const {
    title,
    paragraphs = [],
    rows = [],
    table = {},
    plot,
    gallery = [],
    replies,
    explain,
    transcript,
  } = page;
  refuseUnknownKeys("the page's table", table, TABLE_KEYS);
  const parts = [
    ['Results', rows.length > 0 && tableOf(rows, table)],
    ['Against the bounds', plot && `<div class="plot">${pictureFigure(plot)}</div>`],
    ['Gallery', galleryOf(gallery, { replies, explain })],
  ].filter(([, content]) => content);
  const lines = transcript?.split('\n').map(escapeXml).join('\n');
  const body = [
    `<h1>${escapeXml(typeset(title))}</h1>`,
    ...paragraphs.map(paragraph),
    ...parts.map(([heading, content]) => `${parts.length > 1 ? `<h2>${heading}</h2>\n` : ''}${content}`),
    ...(page.sections ?? []).map((section) => sectionOf(section, { replies, explain })),
    ...(lines ? [`<details><summary>As text</summary><pre>${lines}</pre></details>`] : []),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(SCRIPT)}">
<title>${escapeXml(typeset(title))}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body.join('\n')}
</main>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
