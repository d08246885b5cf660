import type { Command } from 'commander';
import { tooManyToCertify } from '../../penults/classify.js';
import type { CountResult } from '../../penults/count/count.js';
import { countPenults } from '../../penults/counts.js';
import { wantsProofs } from '../../solve/ledger/ledger.js';
import { plural } from '../../trusted/base/text.js';
import { penultsInWords } from '../../trusted/placement/query.js';
import { defineAction } from '../common/define.js';
import { RESTRICTIONS, readAsker, withGameAndSize } from '../common/questions.js';
import { answerRange } from '../common/range.js';
import { closingLine, paragraphs, type Report, type TableRow } from '../common/report.js';
import { sidesOf } from '../common/sizes.js';
import { textTable } from '../common/table.js';

export function define(command: Command): void {
  const declaration = {
    options: [
      ...RESTRICTIONS,
      'certify',
      'certificate',
      'proofFormat',
      'layout',
      'memory',
      'timeLimit',
      'threads',
    ],
    formats: ['csv', 'tex', 'b-file'],
    examples: [
      'count tak 6',
      'count tak 7 --symmetry quarter-turn --tokens min',
      'count tic 2..6 --out b123456.txt',
    ],
  } as const;
  defineAction(withGameAndSize(command), declaration, async (run) =>
    answerRange(run, run.args[1], {
      ask: await readAsker(run, 'count'),
      solve: async (question, options) => {
        const result = await countPenults(question, options);
        if (wantsProofs(options) && result.status === 'complete' && !result.certified)
          throw tooManyToCertify(question);
        return result;
      },
      report: reportOf,
    }),
  );
}

/** A range has a row for each size, and one size a row for each count of tokens. */
export function reportOf(
  result: CountResult,
  { inRange, certificate }: { inRange: boolean; certificate?: string },
): Report {
  const { question, status, total, classes, byTokens, classesByTokens } = result;
  const breakdown = Object.entries(byTokens ?? {}).map(
    ([tokens, boards]): TableRow => ({
      tokens: Number(tokens),
      boards,
      classes: classesByTokens?.[tokens] ?? null,
    }),
  );
  const extreme = inRange && typeof question.tokens === 'string' && { tokens: breakdown[0]?.tokens ?? null };
  return {
    json: result,
    text: paragraphs(
      headline(result),
      textTable(breakdown),
      status === 'undecided' && !certificate
        ? 'Undecided: the count was stopped.'
        : closingLine(result, { certificate }),
    ),
    rows: inRange || breakdown.length === 0 ? [{ status, total, classes, ...extreme }] : breakdown,
    // The total may be known when the classes are not.
    standing: total !== null && !result.certified ? 'uncertified' : undefined,
    entry: total,
    term: { n: sidesOf(question.size)[0] ?? 1, value: total },
  };
}

function headline({ question, total, classes, symmetries }: CountResult): string {
  const boards = penultsInWords(question);
  if (total === null) return `The number of ${boards} is not settled.`;
  if (total === '0') return `There are no ${boards}.`;
  if (classes === null) return `The number of ${boards} is ${total}. Their classes are not settled.`;
  const group =
    symmetries === 1
      ? 'No rotation or reflection keeps the question, so each is a class of its own'
      : `They form ${plural(classes, 'class', 'classes')} under the ${symmetries} symmetries of the question`;
  return `The number of ${boards} is ${total}.\n${group}.`;
}
