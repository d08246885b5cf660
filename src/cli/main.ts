#!/usr/bin/env node
// The program. Only the command that was asked for is loaded.

import { Command, CommanderError } from 'commander';
import { printable, withoutPasswords } from '../formats/text.js';
import { InputError, messageOf, RunError } from '../support/errors.js';
import { packageVersion } from '../support/package.js';
import { COMMANDS } from './commands.js';
import { EXIT } from './report.js';

/** One line, whatever the user typed, and without the password of a queue's URL. */
const complaint = (message: string): string => `penult: ${withoutPasswords(printable(message.trim()))}\n`;

const program = new Command('penult')
  .description('Extremal questions about combinatorial games, with checked witnesses and certified bounds.')
  .version(packageVersion())
  .exitOverride()
  .configureOutput({
    outputError: (message, write) => write(complaint(message.replace(/^error: /, ''))),
  })
  .addHelpText(
    'after',
    `
Examples:
  penult min tak 7 --certificate out/tak7 --out out/tak7.svg
  penult check out/tak7
  penult help min

Exit codes: 0 answered, 1 a check failed, 2 bad usage or input, 3 undecided.`,
  );

try {
  const [first, second] = process.argv.slice(2).filter((word) => !word.startsWith('-'));
  for (const [name, { group, summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary).helpGroup(`${group}:`);
    if (name === (first === 'help' ? second : first)) (await load()).define(command);
  }
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) {
    const expected = error instanceof InputError || error instanceof RunError;
    process.stderr.write(complaint(`${expected ? '' : 'internal error: '}${messageOf(error)}`));
    if (process.env.PENULT_DEBUG) process.stderr.write(`${(error as Error).stack}\n`);
  }
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.answered : EXIT.badInput;
}
