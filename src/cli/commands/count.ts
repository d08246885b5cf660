import type { Command } from 'commander';
import type { Row } from '../../io/tables/tables.js';
import { countPenults } from '../../penults/commands/count.js';
import type { CountResult } from '../../penults/count/count.js';
import { wantsProofs } from '../../solve/ledger/ledger.js';
import { plural } from '../../trusted/base/text.js';
import { penultsInWords } from '../../trusted/placement/query.js';
import { defineAction } from '../common/define.js';
import { RESTRICTIONS, readAsker, withGameAndSize } from '../common/questions.js';
import { answerRange } from '../common/range.js';
import { closingLine, EXIT, paragraphs, type Report } from '../common/report.js';
import { parseStrips, SIZE_HELP, sidesOf } from '../common/sizes.js';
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
    formats: ['csv', 'tex', 'html', 'b-file'],
    examples: [
      'count tak 6',
      'count tak 7 --symmetry quarter-turn --tokens min',
      'count subsets 3xn --where "no XX"',
      'count tic 2..6 --out b123456.txt',
    ],
  } as const;
  defineAction(
    withGameAndSize(command, `${SIZE_HELP}; or 3xn, for a recurrence`),
    declaration,
    async (run) => {
      const strips = parseStrips(run.args[1]);
      if (strips) return (await import('./formula.js')).answerEveryLength(run, 'count', strips);
      const ask = await readAsker(run, 'count');
      return answerRange(run, run.args[1], { ask, solve: countPenults, report: reportOf });
    },
  );
}

/** A range has a row for each size, and one size a row for each count of tokens. */
export function reportOf(
  result: CountResult,
  options: { inRange: boolean; certify?: boolean; certificate?: string },
): Report {
  const { inRange, certificate } = options;
  const { question, status, total, classes, byTokens, classesByTokens } = result;
  const breakdown = Object.entries(byTokens ?? {}).map(
    ([tokens, boards]): Row => ({
      tokens: Number(tokens),
      boards,
      classes: classesByTokens?.[tokens] ?? null,
    }),
  );
  const extreme = inRange && typeof question.tokens === 'string' && { tokens: breakdown[0]?.tokens ?? null };
  // The count is kept, and a range goes on, where only the proof is too large.
  const lacksProof = wantsProofs(options) && status === 'complete' && !result.certified;
  const closing = lacksProof
    ? 'Not certified: a proof of this count does not fit the memory.'
    : status === 'undecided' && !certificate
      ? 'Undecided: the count was stopped.'
      : closingLine(result, { certificate });
  return {
    json: result,
    text: paragraphs(headline(result), textTable(breakdown), closing),
    exit: lacksProof ? EXIT.undecided : undefined,
    rows: inRange || breakdown.length === 0 ? [{ status, total, classes, ...extreme }] : breakdown,
    // The total may be known when the classes are not.
    standing: total !== null && !result.certified ? 'uncertified' : undefined,
    entry: total,
    term: { n: sidesOf(question.size)[0] ?? 1, value: total },
  };
}

function headline({
  question,
  status,
  total,
  classes,
  symmetries,
  group = 'symmetries',
}: CountResult): string {
  const boards = penultsInWords(question);
  if (total === null) return `The number of ${boards} is not settled.`;
  if (total === '0') return `There are no ${boards}.`;
  const number = `The number of ${boards} is ${total}.`;
  if (status === 'undecided') return `${number} Their classes are not settled.`;
  if (classes === null)
    return `${number}\nTheir classes are not counted: the group of ${group} is too large to list.`;
  if (symmetries === 1)
    return `${number}\nNo symmetry that Penult knows keeps the question, so each is a class of its own.`;
  return `${number}\nThey form ${plural(classes, 'class', 'classes')} under the ${symmetries} ${group} that keep the question.`;
}
