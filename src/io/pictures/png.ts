import { createRequire } from 'node:module';
import { type FigureOptions, figure } from './layout.js';
import { PALETTE, type Picture } from './picture.js';
import { figureSvg } from './svg.js';

const PIXELS_TO_A_CELL = 128;
const MOST_PIXELS = 32e6;

// On a machine with no fonts, resvg silently draws no text. This one is installed with us, and is as narrow as Helvetica.
const FONT = { file: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf', family: 'DejaVu Sans' };

/** A picture, or a labelled sheet of several, as a PNG file, which is the same whatever fonts the machine has. */
export async function writePng(
  pictures: Picture | readonly Picture[],
  options?: FigureOptions,
): Promise<Uint8Array> {
  const drawn = figure(pictures, options);
  const scale = Math.min(PIXELS_TO_A_CELL, Math.sqrt(MOST_PIXELS / drawn.width / drawn.height));
  const { renderAsync } = await import('@resvg/resvg-js');
  const image = await renderAsync(figureSvg(drawn), {
    fitTo: { mode: 'width', value: Math.ceil(drawn.width * scale) },
    font: {
      loadSystemFonts: false,
      fontFiles: [createRequire(import.meta.url).resolve(FONT.file)],
      defaultFontFamily: FONT.family,
      sansSerifFamily: FONT.family,
    },
    background: PALETTE.paper,
    logLevel: 'off',
  });
  return image.asPng();
}
