import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { encodeQuestion, FORMULA_FORMATS, type FormulaFormat } from '../../penults/commands/exchange.js';
import { penultsInWords } from '../../trusted/placement/query.js';
import { defineAction } from '../common/define.js';
import { RESTRICTIONS, readQuestion, withGameAndSize } from '../common/questions.js';
import { ONE_SIZE_HELP } from '../common/sizes.js';

const ENDINGS = { dimacs: 'cnf', icnf: 'icnf', lp: 'lp', opb: 'opb' } as const;

export function define(command: Command): void {
  withGameAndSize(command, ONE_SIZE_HELP)
    .addOption(
      new Option('--format <format>', 'by default that of --out, or else dimacs').choices(FORMULA_FORMATS),
    )
    .option(
      '--symmetry-breaking',
      'keep only some boards of each class: faster to refute, but unsafe to add constraints to',
    )
    .option('--no-symmetry-breaking', 'give every board a model, which is the default');
  const options = [...RESTRICTIONS, 'timeLimit', 'threads'] as const;
  const examples = [
    'encode tak 7 --tokens ..21 --out tak7.cnf',
    'encode dual-tic 8 --tokens max --format lp',
  ];
  defineAction<{ format?: FormulaFormat }>(
    command,
    { options, formats: Object.values(ENDINGS), examples },
    async (run) => {
      const written = FORMULA_FORMATS.find((each) =>
        run.flags.out?.some((file) => extname(file).toLowerCase() === `.${ENDINGS[each]}`),
      );
      const format = run.flags.format ?? written ?? 'dimacs';
      for (const other of FORMULA_FORMATS.filter((each) => each !== format)) {
        run.refuseFormat(
          ENDINGS[other],
          `a formula in the ${format} format goes in a .${ENDINGS[format]} file`,
        );
      }
      const result = await encodeQuestion(await readQuestion(run, 'encode'), { ...run.options, format });
      const { question, formula } = result;
      if (formula === null)
        return run.emit({ json: result, text: 'Undecided: it was stopped before the formula was ready.' });
      const text = written ? `Encoded the ${penultsInWords(question)}.` : formula.trimEnd();
      run.emit({ json: result, text, files: { [ENDINGS[format]]: () => formula, txt: () => formula } });
    },
  );
}
