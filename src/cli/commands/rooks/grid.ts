// The commands about one grid. Only `find`, `most` and `list` load a solver.

import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { countRooks } from '../../../rooks/count.js';
import { crosswordOf, problemOf } from '../../../rooks/grid/query.js';
import { MAX_CROSSWORD_BYTES, readCrosswords } from '../../../rooks/readers/read.js';
import type { ReadCrossword } from '../../../rooks/readers/squares.js';
import { verifyRooks } from '../../../rooks/verify.js';
import type { Cell } from '../../../trusted/base/board.js';
import { InputError } from '../../../trusted/base/errors.js';
import type { RookProblem } from '../../../trusted/rooks/crossword.js';
import { gridInWords } from '../../../trusted/rooks/wording.js';
import { type Declaration, defineAction, PICTURE_FORMATS } from '../../common/define.js';
import { closeList } from '../../common/list.js';
import { type Flags, parseWhole } from '../../common/options.js';
import { nameOf, type Run } from '../../common/run.js';
import { countReport, listedReport, placedReport, verdictReport } from './reports.js';

type GridRun = Run<Flags & { permutation?: string; limit?: number; given?: boolean; rook?: Cell[] }>;

const SOLVING = ['method', 'solver', 'certify', 'certificate', 'timeLimit', 'threads', 'seed'] as const;

const NO_ROOKS = 'there are no rooks here; write R for a rook, . for a white cell and # for a block';

export function defineGridCommands(rooks: Command): void {
  const add = (name: string, description: string): Command =>
    rooks
      .command(name)
      .description(description)
      .argument('[file]', 'a text grid, JSON, .puz, .ipuz, .jpz or .xd; - for standard input')
      .option('--permutation <w>', 'the grid with blocks at (i, w(i)), such as 27481635 or 2,7,4,8,1,6,3,5')
      .option(
        '--given',
        'refuse a file that shows no rooks; those that it shows, each written R, are kept in any case',
      )
      .option('--no-given', 'read the rooks of the file as plain white cells')
      .option(
        '--rook <row,column>',
        'only placements with a rook here, counting from 0; may repeat',
        addCell,
      );

  forEachGrid(
    add('count', 'how many complete placements there are'),
    {
      options: ['timeLimit', 'threads'],
      formats: ['csv'],
      examples: ['rooks count --permutation 27481635', 'rooks count puzzle.ipuz --rook 0,2'],
    },
    async (run, crossword) =>
      run.emit(countReport(await countRooks(problemIn(run, crossword), optionsOf(run)))),
  );
  forEachGrid(
    add('find', 'one complete placement, or the reason that there is none'),
    {
      options: SOLVING,
      examples: ['rooks find puzzle.puz --out puzzle.svg', 'rooks find --permutation 25143 --method ilp'],
    },
    async (run, crossword) => {
      const { findRooks } = await import('../../../rooks/place.js');
      run.emit(placedReport(await findRooks(problemIn(run, crossword), optionsOf(run)), run.flags));
    },
  );
  forEachGrid(
    add('most', 'a largest partial placement, with a cover of the same size'),
    { options: SOLVING, examples: ['rooks most puzzle.puz --certificate out/puzzle --out puzzle.svg'] },
    async (run, crossword) => {
      const { mostRooks } = await import('../../../rooks/place.js');
      run.emit(placedReport(await mostRooks(problemIn(run, crossword), optionsOf(run)), run.flags));
    },
  );
  forEachGrid(
    add('list', 'all the complete placements, as they are found').option(
      '--limit <N>',
      'stop after this many',
      parseWhole,
    ),
    {
      options: ['solver', 'timeLimit', 'threads', 'seed'],
      examples: ['rooks list --permutation 2143 --out sheet.svg'],
    },
    list,
  );
  forEachGrid(
    rooks
      .command('verify')
      .description('what the rules say of a placement')
      .argument(
        '<file>',
        'a text grid with R for each rook, or JSON with a grid and rooks; - for standard input',
      ),
    { judges: true, examples: ['rooks verify placement.txt'] },
    async (run, { rooks: placed, ...crossword }) => {
      if (placed) return run.emit(verdictReport(verifyRooks(crossword, placed)));
      throw new InputError(NO_ROOKS, { file: nameOf(run.args[0]) });
    },
  );
}

function forEachGrid(
  command: Command,
  declaration: Declaration,
  answer: (run: GridRun, crossword: ReadCrossword) => Promise<void>,
): void {
  const formats = [...PICTURE_FORMATS, ...(declaration.formats ?? [])];
  defineAction(command, { ...declaration, formats }, async (run: GridRun) => {
    for (const crossword of await readGrids(run)) {
      if (run.signal.aborted) break;
      await answer(run, crossword);
    }
  });
}

async function readGrids(run: GridRun): Promise<ReadCrossword[]> {
  const [[file], { permutation, certificate }] = [run.args, run.flags];
  if ((file === undefined) === (permutation === undefined)) {
    throw new InputError('give one grid: a file, - for standard input, or --permutation 27481635');
  }
  if (permutation !== undefined)
    return [{ ...crosswordOf({ permutation }, { file: '--permutation' }), rooks: null }];
  if (/^[\d,]+$/.test(file) && !existsSync(file))
    throw new InputError('no such file; for a permutation, write --permutation before it', { file });
  const grids = readCrosswords(await run.read(file, MAX_CROSSWORD_BYTES), nameOf(file));
  if (grids.length > 1 && certificate !== undefined) {
    throw new InputError(`a certificate is of one grid, and there are ${grids.length}`, {
      file: nameOf(file),
    });
  }
  return grids;
}

function addCell(text: string, before: Cell[] = []): Cell[] {
  const [, row, column] = /^\[?\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\]?$/.exec(text) ?? [];
  if (row === undefined) throw new InvalidArgumentError('Expected a row and a column, such as 0,2.');
  return [...before, [Number(row), Number(column)]];
}

function problemIn({ args, flags }: GridRun, { grid, bars, rooks }: ReadCrossword): RookProblem {
  const file = args[0] === undefined ? '--permutation' : nameOf(args[0]);
  if (flags.given && !rooks) throw new InputError(`${NO_ROOKS}, or name a cell with --rook`, { file });
  return problemOf({ grid, bars, given: flags.rook, rooks: flags.given === false ? null : rooks }, { file });
}

function optionsOf(run: GridRun): Omit<GridRun['options'], 'permutation' | 'given' | 'rook'> {
  const { permutation: _permutation, given: _given, rook: _rook, ...options } = run.options;
  return options;
}

async function list(run: GridRun, crossword: ReadCrossword): Promise<void> {
  const problem = problemIn(run, crossword);
  const { listRooks } = await import('../../../rooks/list.js');
  let number = 0;
  const result = await listRooks(
    problem,
    (placement) => run.emitListed(listedReport(problem, placement, ++number)),
    optionsOf(run),
  );
  const what = `complete placements on the ${gridInWords(problem, result)}`;
  run.describe(`The ${what}`);
  if (!result.obstruction) closeList(run, result, what);
  else if (run.flags.json) run.progress.say(`There is no complete placement: ${result.reason}.`);
  else run.emit(countReport({ ...result, count: '0' }));
}
