import type { Command } from 'commander';
import type { CaseBasis } from '../../instances/answer.js';
import { type CaseResult, instanceFiles, type RunResult, runInstances } from '../../instances/run.js';
import type { Board } from '../../trusted/base/board.js';
import { printable } from '../../trusted/base/text.js';
import { questionOf } from '../../trusted/placement/query.js';
import { requireGame } from '../../trusted/placement/rules.js';
import { defineAction, PICTURE_FORMATS } from '../common/define.js';
import { instancePath } from '../common/inputs.js';
import { answerExhibit, exhibit } from '../common/questions.js';
import { EXIT, type Exhibit, paragraphs, type Report } from '../common/report.js';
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
      const { signal, timeLimit, threads, onProgress, all } = run.options;
      run.emit(report(await runInstances(paths, { signal, timeLimit, threads, onProgress, all })));
    },
  );
}

function report(result: RunResult): Report {
  const { passed, failed, undecided, skipped, results } = result;
  const rows = results.map(({ title, range, outcome, basis, claim }) => ({
    instance: title,
    range,
    result: outcome,
    'rests on': basis.map((each) => BASES[each]).join(', ') || null,
    claim,
  }));
  const remarks = results.flatMap(({ title, cases }) =>
    cases
      .filter(({ reason }) => reason)
      .map(({ label, outcome, reason }) => printable(`${title}, ${label}: ${outcome}: ${reason}`)),
  );
  const totals = [
    `${passed} passed`,
    `${failed} failed`,
    undecided > 0 && `${undecided} undecided`,
    skipped > 0 && `${skipped} skipped (--all solves them)`,
  ];
  return {
    json: result,
    text: paragraphs(textTable(rows), remarks.join('\n'), totals.filter(Boolean).join(', ')),
    exit: failed > 0 ? EXIT.checkFailed : undecided > 0 ? EXIT.undecided : EXIT.answered,
    rows,
    exhibits: results.flatMap(({ cases }) => cases.flatMap(shown)),
  };
}

function shown({ question, witness, result }: CaseResult): Exhibit[] {
  const board = witness ?? (result && 'board' in result ? (result.board as Board | null) : null);
  const { command } = question;
  if (!board) return [];
  if (command === 'min' || command === 'max' || command === 'find')
    return [answerExhibit(questionOf(command, question), board)];
  return command === 'construct' ? [exhibit(requireGame(question.game), board)] : [];
}
