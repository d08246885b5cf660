import type { Command } from 'commander';
import { exportLean, type LeanResult } from '../../lean/index.js';
import { printable } from '../../trusted/base/text.js';
import { defineAction } from '../common/define.js';
import { EXIT, type Report } from '../common/report.js';

export function define(command: Command): void {
  command.argument('<certificate>', 'the folder of a certificate of min, max, find, sizes, window or winner');
  defineAction<{ folder: string }>(
    command,
    {
      options: ['solver', 'timeLimit', 'threads', 'seed'],
      folder: 'where to write the Lake project; it must be absent or empty',
      examples: ['lean out/tak7 --out out/lean7'],
    },
    async (run) => {
      const { folder } = run.flags;
      run.emit(report(await exportLean(run.args[0], folder, run.options), printable(folder)));
    },
  );
}

function report(result: LeanResult, folder: string): Report {
  const { status, reason, finished, statement, trusts, solvedAgain } = result;
  if (status === 'invalid') return { json: result, text: `Not valid: ${reason}.`, exit: EXIT.checkFailed };
  if (status === 'undecided') return { json: result, text: 'Stopped before the end. Nothing was written.' };
  const paragraphs = [
    `theorem ${result.theorem} :\n    ${statement}`,
    finished ? '' : 'The certificate is not finished, so this states only what it shows so far.',
    solvedAgain.length > 0 ? `Solved again, in the form that Lean checks: ${solvedAgain.join(', ')}.` : '',
    trusts === 'kernel'
      ? "Lean's kernel checks the whole proof."
      : "The larger checks run as compiled code, so Lean's compiler is trusted as well as its kernel.",
    `The project is in ${folder}. Run \`lake build\` there, with Lean 4.33, to prove the theorem and print its axioms.`,
  ];
  return {
    json: result,
    text: paragraphs.filter(Boolean).join('\n\n'),
    exit: finished ? EXIT.answered : EXIT.undecided,
  };
}
