import { figure } from './layout.js';
import { PALETTE, type Picture } from './picture.js';
import { figureSvg } from './svg.js';

const PIXELS_TO_A_CELL = 128;
const MOST_PIXELS = 32e6;

/** A picture, or a labelled sheet of several, as a PNG file. */
export async function writePng(pictures: Picture | readonly Picture[]): Promise<Uint8Array> {
  const drawn = figure(pictures);
  const scale = Math.min(PIXELS_TO_A_CELL, Math.sqrt(MOST_PIXELS / drawn.width / drawn.height));
  const { renderAsync } = await import('@resvg/resvg-js');
  const image = await renderAsync(figureSvg(drawn), {
    fitTo: { mode: 'width', value: Math.ceil(drawn.width * scale) },
    background: PALETTE.paper,
    logLevel: 'off',
  });
  return image.asPng();
}
