import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import { MAX_WEIGHTS_BYTES } from '../../io/readers/weights.js';
import { type Board, type Cell, sizeName, sizeOf } from '../../trusted/base/board.js';
import { gameTitle } from '../../trusted/placement/rules.js';
import { BEST_SIDES, type WindowQuery } from '../../trusted/windows/question.js';
import {
  type Weights,
  WINDOW_GAMES,
  WINDOW_NAMES,
  type WindowGame,
  type WindowName,
} from '../../trusted/windows/rules.js';
import { bestInWords, leastInWords, tightnessInWords } from '../../trusted/windows/wording.js';
import { windowPicture } from '../../windows/picture.js';
import { readWeights, writeWeights } from '../../windows/read.js';
import { type WindowResult, windowBound } from '../../windows/window.js';
import { type Declaration, defineAction, PICTURE_FORMATS } from '../common/define.js';
import { type Flags, parseWhole } from '../common/options.js';
import { closingLine, paragraphs, type Report } from '../common/report.js';
import { nameOf, type Run } from '../common/run.js';

const DECLARATION: Declaration = {
  options: [
    ...([
      'certify',
      'certificate',
      'proofFormat',
      'checkpoint',
      'symmetryBreaking',
      'method',
      'solver',
    ] as const),
    ...(['timeLimit', 'threads', 'seed'] as const),
  ],
  formats: PICTURE_FORMATS,
  examples: [
    'window weighted-cross --certify',
    'window weights.txt --method ilp --certificate out/window',
    'window --best 6 --certify --out best.svg',
    'window --best 5 --game tak-king',
  ],
};

export function define(command: Command): void {
  command
    .argument('[window]', `${WINDOW_NAMES.join(', ')} or a file of weights; - for standard input`)
    .option(
      '--best <K>',
      `find the KxK weights with the greatest density, for K from ${BEST_SIDES.least} to ${BEST_SIDES.most}`,
      parseWhole,
    )
    .option('--game <GAME>', `${WINDOW_GAMES.join(', ')}; by default tak`);
  defineAction<{ best?: number; game?: WindowGame }>(command, DECLARATION, async (run) => {
    const { best, game, ...options } = run.options;
    const query = { window: await readWindow(run, run.args[0]), best, game };
    const result = await windowBound(query, options);
    const window = best === undefined ? 'a window' : `the best ${best}x${best} window`;
    run.describe(`The least weight that a penult of ${gameTitle(game ?? 'tak')} can put in ${window}`);
    run.emit(reportOf(result, options));
  });
}

/** A name wins over a file of that name. A word that is neither is left for the question to refuse. */
export async function readWindow(run: Run, word: string | undefined): Promise<WindowQuery['window']> {
  const isName = word === undefined || WINDOW_NAMES.some((name) => name === word);
  if (isName || (word !== '-' && !existsSync(word))) return word as WindowName | undefined;
  return readWeights(await run.read(word, MAX_WEIGHTS_BYTES), nameOf(word));
}

export function reportOf(
  result: WindowResult,
  flags: Pick<Flags, 'certificate' | 'checkpoint'> = {},
): Report {
  const { question, weights, lower, upper, minimum, density, bound, pattern, board, offset } = result;
  const closing = closingLine(result, flags);
  if (weights === null || lower === null || upper === null || pattern === null)
    return { json: result, text: closing };
  const claim = { weights, lower, upper, attained: board !== null };
  const on = board && offset ? { board, offset } : undefined;
  const known = minimum === null ? `${lower} to ${upper}` : minimum;
  return {
    json: result,
    text: paragraphs(
      leastInWords(claim, 'this window', question.game),
      writeWeights(weights),
      bound && `The density is ${density}, so ${bound}.`,
      question.best !== null &&
        (result.mixture ? bestInWords(claim) : 'These are the best weights found so far.'),
      on
        ? `This ${sizeName(sizeOf(on.board))} penult attains ${minimum}; brackets mark the window's weighted cells.`
        : `${tightnessInWords(claim)} This pattern of weight ${upper} passes its test.`,
      on ? withBrackets(on.board, weights, on.offset) : writeBoard(pattern),
      closing,
    ),
    pictures: () => [
      windowPicture(weights, {
        caption: `Least weight ${known}, of ${result.totalWeight}, in ${gameTitle(question.game ?? 'tak')}`,
      }),
      ...(on
        ? [
            windowPicture(weights, {
              on,
              caption: `A ${gameTitle(question.game ?? 'tak')} penult with weight ${minimum} in it`,
            }),
          ]
        : []),
    ],
  };
}

function withBrackets(board: Board, weights: Weights, [top, left]: Cell): string {
  const cell = (mark: string, row: number, column: number): string =>
    weights[row - top]?.[column - left] ? `[${mark}]` : ` ${mark} `;
  return board
    .map((marks, row) => `  ${[...marks].map((mark, c) => cell(mark, row, c)).join('')}`.trimEnd())
    .join('\n');
}
