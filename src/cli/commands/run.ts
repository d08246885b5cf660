import type { Command } from 'commander';
import type { CaseBasis } from '../../instances/answerer.js';
import {
  type CaseResult,
  type InstanceResult,
  instanceFiles,
  type RunResult,
  runInstances,
} from '../../instances/run.js';
import type { Board } from '../../trusted/base/board.js';
import { printable } from '../../trusted/base/text.js';
import { questionOf } from '../../trusted/placement/query.js';
import { requireGame } from '../../trusted/placement/rules.js';
import { defineAction, PICTURE_FORMATS } from '../common/define.js';
import { instancePath } from '../common/inputs.js';
import { answerExhibit, exhibit } from '../common/questions.js';
import { EXIT, type Exhibit, paragraphs, type Standing } from '../common/report.js';
import type { Run } from '../common/run.js';
import { legendOf } from '../common/standing.js';
import { textTable } from '../common/table.js';

const BASES: Record<CaseBasis, string> = {
  witness: 'witness',
  proof: 'checked proof',
  search: 'exhaustive search or counting',
  solver: "solver's word",
};

export function define(command: Command): void {
  command
    .argument(
      '<path...>',
      'instance files, results saved as .json, or folders of them; instances/... also finds those that come with Penult',
    )
    .option('--all', 'also solve the cases whose recorded run took over a minute');
  const examples = ['run instances/paper', 'run instances/records --out records.html'];
  defineAction<{ all?: boolean }>(
    command,
    { options: ['timeLimit', 'threads'], formats: [...PICTURE_FORMATS, 'csv'], examples },
    async (run) => {
      const paths = await Promise.all(run.args.map((path) => run.pathOf(instancePath(path))));
      for (const file of instanceFiles(paths)) run.protect(file);
      showRun(run, await runInstances(paths, run.options));
    },
  );
}

export function showRun(run: Run, result: RunResult): void {
  const { passed, failed, undecided, skipped, results } = result;
  const rows = results.map((instance) => ({
    instance: instance.title,
    range: instance.range,
    result: outcomeInWords(instance),
    'rests on': instance.basis.map((each) => BASES[each]).join(', ') || null,
    standing: standingOf(instance),
    claim: instance.claim,
  }));
  const remarks = results.flatMap(({ title, cases }) =>
    cases
      .filter(({ reason }) => reason)
      .map(({ label, outcome, reason }) => printable(`${title}, ${label}: ${outcome}: ${reason}.`)),
  );
  const totals = [
    `${passed} passed`,
    `${failed} failed`,
    undecided > 0 && `${undecided} undecided`,
    skipped > 0 && `${skipped} skipped (--all solves them)`,
  ]
    .filter(Boolean)
    .join(', ');
  run.describe(results.length === 1 ? results[0].title : `Results of ${results.length} instance files`);
  for (const sentence of [...remarks, `Cases: ${totals}.`]) run.note(sentence);
  run.emit({
    json: result,
    text: paragraphs(textTable(rows), legendOf(rows).join('\n'), remarks.join('\n'), totals),
    exit: failed > 0 ? EXIT.checkFailed : undecided > 0 ? EXIT.undecided : EXIT.answered,
    rows,
    inRange: true,
    exhibits: results.flatMap(({ cases }) => cases.flatMap(shown)),
  });
}

/** The claim is about all the cases, so "passed" alone would say too much if some were skipped. */
function outcomeInWords({ outcome, cases }: InstanceResult): string {
  const count = (each: string): number => cases.filter((other) => other.outcome === each).length;
  if (outcome !== 'passed' || count('skipped') === 0) return outcome;
  return `${count('passed')} passed, ${count('skipped')} skipped`;
}

function standingOf({ cases, basis }: InstanceResult): Standing {
  if (cases.some(({ outcome }) => outcome !== 'passed')) return 'open';
  return basis.every((each) => each === 'proof' || each === 'witness') ? 'certified' : 'uncertified';
}

function shown({ question, witness, result }: CaseResult): Exhibit[] {
  const board = witness ?? (result && 'board' in result ? (result.board as Board | null) : null);
  const { command } = question;
  if (!board) return [];
  if (command === 'min' || command === 'max' || command === 'find')
    return [answerExhibit(questionOf(command, question), board)];
  return command === 'construct' ? [exhibit({ game: requireGame(question.game) }, board)] : [];
}
