// Questions as a user would type them, with rules files of their own.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The command and the size, then the game or its rules, then any options. */
export type Question = [command: string, game: string | object, ...options: string[]];

export const DOMINATING = ['subsets', '--where', 'each neighbourhood >= 1'] as const;
export const KNIGHTS = { shapes: ['X../..X'] };
export const LIVE = ['--class', 'live'] as const;

/** For rules files, programs and certificates. It is removed when the benchmark ends. */
export const scratch = mkdtempSync(join(tmpdir(), 'penult-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** The arguments of `penult`. They hold until the next call, which writes the rules file again. */
export function argumentsOf([command, game, ...options]: Question): string[] {
  const [[verb, size], file] = [command.split(' '), join(scratch, 'rules.json')];
  if (typeof game !== 'string') writeFileSync(file, JSON.stringify(game));
  return [verb, typeof game === 'string' ? game : file, size, ...options];
}

export function nameOf(question: Question): string {
  return question.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(' ');
}
