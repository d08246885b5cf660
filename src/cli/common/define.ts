// How a command is declared. This file loads at start-up, so what running needs is loaded only to run.

import { type Command, Option } from 'commander';
import { endingsOf, type Format } from './formats.js';
import { type Flags, groupedOption, type OptionName, refusePassword } from './options.js';
import type { Run } from './run.js';

export const PICTURE_FORMATS = ['svg', 'png', 'tex', 'html'] as const satisfies Format[];

export interface Declaration {
  options?: readonly OptionName[];
  /** Beside .txt and .json, which every command writes. */
  formats?: readonly Format[];
  /** The help of an `--out` that must be given and names one folder, which is then `run.flags.folder`. */
  folder?: string;
  /** Whether the exit code is a verdict, so that the command goes on to its end even if nobody reads the output. */
  judges?: boolean;
  /** Whole command lines, without the program's name. */
  examples: readonly string[];
}

/**
 * Finishes a command that has its arguments and its own options: adds the shared options and the examples, and sets
 * its action. `run.args` are the arguments, and `run.flags` the options.
 */
export function defineAction<Own extends object = object>(
  command: Command,
  { options = [], formats = [], folder, judges = false, examples }: Declaration,
  action: (run: Run<Flags & Own>) => Promise<void>,
): void {
  const all: Format[] = ['txt', 'json', ...formats];
  for (const name of options) command.addOption(groupedOption(name));
  command
    .optionsGroup('Output:')
    .option('--json', 'print one JSON object a line')
    .option('--quiet', 'show no progress, and with --out no text either');
  if (folder) command.requiredOption('--out <dir>', folder);
  else {
    const help = `also write the result, as ${endingsOf(all)}; may repeat`;
    command
      .addOption(new Option('--out <file>', help).argParser((file, files: string[] = []) => [...files, file]))
      .option('--force', 'let --out replace an input, a file in a certificate, or a file that you wrote');
  }
  command
    .optionsGroup('Options:')
    .addHelpText(
      'after',
      `\nExample${examples.length > 1 ? 's' : ''}:\n${examples.map((line) => `  penult ${line}`).join('\n')}`,
    )
    .action(async () => {
      const { Run } = await import('./run.js');
      const given = command.opts<Flags & Own>();
      refusePassword(given.queue);
      const flags = folder ? { ...given, out: undefined, folder: given.out } : given;
      await new Run(command.args, flags, { options, formats: all, judges }).perform(action);
    });
}
