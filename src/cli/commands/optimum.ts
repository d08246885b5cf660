import type { Command } from 'commander';
import { writeBoard } from '../../io/readers/boards.js';
import { maxPenult, minPenult, type OptimumResult } from '../../penults/commands/extremal.js';
import { claimInWords } from '../../trusted/placement/spectrum.js';
import { scoreClaimInWords } from '../../trusted/placement/stages.js';
import { defineAction } from '../common/define.js';
import {
  answerExhibit,
  BOARD_FORMATS,
  readAsker,
  SEARCH_OPTIONS,
  withGameAndSize,
} from '../common/questions.js';
import { answerRange } from '../common/range.js';
import { closingLine, paragraphs, type Report } from '../common/report.js';
import { parseStrips, SIZE_HELP, sidesOf } from '../common/sizes.js';

const EXAMPLES = {
  min: [
    'min tak 7 --certificate out/tak7 --out out/tak7.svg',
    'min tak-hex 2..6 --certify --out table.tex',
    'min tak 5xn',
    'min subsets torus:3..9 --where "each neighbourhood >= 1"',
  ],
  max: [
    'max tak 12 --certify',
    'max dual-tic 8 --symmetry half-turn',
    'max subsets queen:8 --where "each token has 0 neighbours"',
  ],
};

/** `min` and `max`. */
export function define(command: Command): void {
  const name = command.name() === 'min' ? 'min' : 'max';
  const declaration = {
    options: [...SEARCH_OPTIONS, 'score'] as const,
    formats: [...BOARD_FORMATS, 'csv', 'b-file'] as const,
    examples: EXAMPLES[name],
  };
  defineAction(
    withGameAndSize(command, `${SIZE_HELP}; or 5xn, for every length`),
    declaration,
    async (run) => {
      const strips = parseStrips(run.args[1]);
      if (strips) return (await import('./formula.js')).answerEveryLength(run, name, strips);
      const solve = name === 'min' ? minPenult : maxPenult;
      return answerRange(run, run.args[1], { ask: await readAsker(run, name), solve, report: reportOf });
    },
  );
}

export function reportOf(
  result: OptimumResult,
  options: { certificate?: string; checkpoint?: string },
): Report {
  const { question, status, tokens, board, lower, upper, score } = result;
  // The bounds of a stopped search meet if only the proof is missing.
  const bounds = { status: board && lower === upper ? 'optimal' : status, lower, upper } as const;
  const isExact = bounds.status === 'optimal';
  const claim = question.score
    ? scoreClaimInWords({ ...question, score: question.score }, bounds)
    : claimInWords(question, { ...bounds, sizes: tokens === null ? [] : [tokens], open: [] });
  return {
    json: result,
    text: paragraphs(claim, board && writeBoard(board, question.size), closingLine(result, options)),
    exhibits: board ? [answerExhibit(question, board)] : [],
    rows: [{ status: bounds.status, ...(score !== undefined && { score }), tokens, lower, upper }],
    standing: isExact && !result.certified ? 'uncertified' : undefined,
    entry: isExact ? `${lower}` : entryOf(result),
    term: { n: sidesOf(question.size)[0] ?? 1, value: isExact ? String(score ?? tokens) : null },
  };
}

/** With no board, one bound is all there is, and it holds only if there is a board at all. */
function entryOf({ question, status, lower, upper }: OptimumResult): string | null {
  if (status === 'none') return 'none';
  if (lower !== null && upper !== null) return `${lower}..${upper}`;
  if (lower === 0 && !question.score) return null;
  return lower !== null ? `>=${lower}` : upper === null ? null : `<=${upper}`;
}
