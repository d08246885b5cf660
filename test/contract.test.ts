// What programs that follow the manual rely on.

import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../src/cli/commands.js';
import * as library from '../src/index.js';
import { penult, scratch } from './cli.js';

/** Each word of a list, with the heading of its line; an indented line belongs to the one above it. */
function entries(lines: string[]) {
  let above = '';
  return lines.filter(Boolean).flatMap((line) => {
    const [heading, words = ''] = line.split(':');
    if (!line.startsWith(' ')) above = heading;
    return words.split(' ').map((word) => `${above} > ${heading.trim()}: ${word}`);
  });
}

function expectAllKept(file: string, lines: string[]) {
  const today = new Set(entries(lines.flatMap((line) => line.split('\n'))));
  const released = entries(readFileSync(`test/fixtures/v1/${file}`, 'utf8').split('\n'));
  expect(released.filter((entry) => !today.has(entry))).toEqual([]);
}

test('the exports are those that the manual names', () => {
  const manual = ['reference/library', 'guides/grundy']
    .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
    .join('');
  const table = /## Exports[^#]*(?:#\w[^#]*)*/.exec(manual)?.[0] ?? '';
  const listed = [...table.matchAll(/`(?:await )?([a-z]+[A-Z]\w*)`/g)].map(([, name]) => name);
  expect(Object.keys(library).filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
  expect(listed.length).toBeGreaterThan(50);
  expect(listed.filter((name) => !(name in library))).toEqual([]);
});

async function leafCommands() {
  const program = new Command('penult');
  for (const [name, { load }] of Object.entries(COMMANDS)) (await load()).define(program.command(name));
  return program.commands.flatMap((command) => (command.commands.length > 0 ? command.commands : [command]));
}

const fullName = (command: Command) =>
  `${command.parent?.parent ? `${command.parent.name()} ` : ''}${command.name()}`;

test('the commands and their flags', async () => {
  const lines = (await leafCommands()).map(
    (command) =>
      `${fullName(command)}: ${command.options
        .map(({ long }) => long)
        .sort()
        .join(' ')}`,
  );
  expectAllKept('flags.txt', lines);
});

test("each command's help has an example of it", async () => {
  for (const command of await leafCommands()) {
    const help: string[] = [];
    command.configureOutput({ writeOut: (text) => help.push(text) }).outputHelp();
    expect(help.join('')).toMatch(new RegExp(`Examples?:\n.*penult ${fullName(command)} `));
  }
});

describe('the JSON fields', () => {
  const FILES = {
    'board.txt': 'X..\n.X.\n..X',
    'answer.txt': 'UNSAT',
    'bridge.txt': '_ A\n . .',
    'rooks.txt': 'R.\n.R',
  };
  const LINES = [
    'min tak 3',
    'max tak 3',
    'find tak 3',
    'sizes tak 3',
    'count tak 3',
    'list tak 3',
    'verify tak board.txt',
    `check ${process.cwd()}/test/fixtures/v1/certificates/min-tak-4`,
    'construct tak 3',
    'bounds tak 3',
    'window cross',
    'run instances/paper/proposition-03.json',
    'encode tak 3',
    'decode tak 3 answer.txt',
    'draw tak board.txt --out board.svg',
    ...['count', 'find', 'list', 'most'].map((verb) => `rooks ${verb} --permutation 2143`),
    'rooks verify rooks.txt',
    'rooks grid-with 2',
    'rooks survey 2',
    'grundy nim:3,5',
    'winner tak 3',
    'hex bridge.txt',
  ];

  test('include those of the first release', () => {
    const cwd = scratch(FILES);
    const fields = (value) => Object.keys(value).sort().join(' ');
    const lines = LINES.map((line) => {
      const [result] = penult(`${line} --json`, { cwd }).json;
      const name = line.split(' ', line.startsWith('rooks') ? 2 : 1).join(' ');
      return `${name}: ${fields(result)}${result.question ? `\n  question: ${fields(result.question)}` : ''}`;
    });
    expectAllKept('json-fields.txt', lines);
  });
});

test('each dependency is used', () => {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const source = files.map((name) => readFileSync(`src/${name}`, 'utf8')).join('');
  const unused = Object.keys({ ...dependencies, ...optionalDependencies }).filter(
    (name) => !new RegExp(`(from |\\(\\s*|file: )'${name}['/]`).test(source),
  );
  expect(unused).toEqual([]);
});
