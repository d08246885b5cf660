// A command's reports as the contents of one `--out` file.

import { boardPicture } from '../formats/pictures/board.js';
import type { Picture } from '../formats/pictures/picture.js';
import { writePng } from '../formats/pictures/png.js';
import { writeSvg } from '../formats/pictures/svg.js';
import type { Format } from './define.js';
import type { Flags } from './options.js';
import type { Report } from './report.js';

/** `nothing` says why the reports hold nothing to write in this format. */
export type Rendered = string | Uint8Array | { nothing: string };

export async function render(format: Format, reports: readonly Report[], flags: Flags): Promise<Rendered> {
  const own = reports.find(({ files }) => files?.[format])?.files?.[format];
  if (own) return own();
  if (format === 'json') return reports.map(({ json }) => `${JSON.stringify(json)}\n`).join('');
  if (format === 'txt') return reports.map(({ text }) => `${text}\n`).join('');
  const pictures = picturesOf(reports, flags);
  if (pictures.length > 0 && format === 'svg') return writeSvg(pictures);
  if (pictures.length > 0 && format === 'png') return writePng(pictures);
  return { nothing: 'there is nothing to show' };
}

function picturesOf(reports: readonly Report[], { replies }: Flags): Picture[] {
  return reports.flatMap(({ exhibits = [], pictures }) => [
    ...exhibits.map(({ game, board, caption }) => boardPicture(game, board, { caption, replies })),
    ...(pictures?.() ?? []),
  ]);
}
