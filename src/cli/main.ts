#!/usr/bin/env node
// The program. Only the command that was asked for is loaded.

import { Command, CommanderError } from 'commander';
import { InputError, messageOf, RunError } from '../trusted/base/errors.js';
import { packageVersion } from '../trusted/base/package.js';
import { printable, withoutPasswords } from '../trusted/base/text.js';
import { COMMANDS } from './commands.js';
import { restartUnderLimit } from './common/address-space.js';
import { EXIT } from './common/report.js';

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
In a penult, no move wins, and every move lets the opponent win. With --class and
--where, the same commands ask about other positions, on any board.

Examples:
  penult min tak 7 --certificate out/tak7 --out out/tak7.svg
  penult check out/tak7
  penult min subsets torus:3..6 --where "each neighbourhood >= 1"
  penult help min

Exit codes: 0 answered, 1 a check failed, 2 bad usage or input, 3 undecided.`,
  );

// A closed pipe is no fault. While a command runs, it listens too, and stops its work.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await restartUnderLimit();
  // `help rooks count` is `rooks count --help`, and a mistyped name gets its suggestion.
  const typed = process.argv.slice(2);
  const asksHelp = typed[0] === 'help' && typed.length > 1;
  const words = asksHelp ? typed.slice(1) : typed;
  const first = words.find((word) => !word.startsWith('-'));
  for (const [name, { group, summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary).helpGroup(`${group}:`);
    if (name === first) (await load()).define(command);
  }
  const isKnown = first === undefined || Object.hasOwn(COMMANDS, first);
  await program.parseAsync(asksHelp && isKnown ? [...words, '--help'] : words, { from: 'user' });
} catch (error) {
  // A run that fails may then also fail to write what it had.
  for (const failure of error instanceof AggregateError ? error.errors : [error]) {
    if (failure instanceof CommanderError) continue;
    const expected = failure instanceof InputError || failure instanceof RunError;
    process.stderr.write(complaint(`${expected ? '' : 'internal error: '}${messageOf(failure)}`));
    if (process.env.PENULT_DEBUG) process.stderr.write(`${failure.stack}\n`);
  }
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.answered : EXIT.badInput;
}
