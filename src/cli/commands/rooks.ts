import type { Command } from 'commander';
import { defineGridWith, defineSurvey } from './rooks/families.js';
import { defineGridCommands } from './rooks/grid.js';

export function define(command: Command): void {
  defineGridCommands(command);
  defineGridWith(command.command('grid-with').description('a grid with exactly R placements'));
  defineSurvey(command.command('survey').description('how many square grids have each count'));
  command.addHelpText(
    'after',
    `
A complete placement has exactly one rook in each across word and each down word. Words of one cell count.

Examples:
  penult rooks count --permutation 27481635
  penult rooks most puzzle.puz --out puzzle.svg
  penult rooks survey 8 --permutations`,
  );
}
