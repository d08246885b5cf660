import type { Command } from 'commander';
import { hexPictures } from '../../hex/picture.js';
import { MAX_PATTERN_BYTES } from '../../hex/readers/read.js';
import { runInstances } from '../../instances/run.js';
import type { Picture } from '../../io/pictures/picture.js';
import { writeBoard } from '../../io/readers/boards.js';
import { takRecordsPicture } from '../../penults/commands/plot.js';
import { verifyBoard } from '../../penults/commands/verify.js';
import { crosswordFilePictures } from '../../rooks/picture.js';
import { MAX_CROSSWORD_BYTES } from '../../rooks/readers/read.js';
import { InputError } from '../../trusted/base/errors.js';
import { printable } from '../../trusted/base/text.js';
import { windowQuestionOf } from '../../trusted/windows/question.js';
import { weightsOf } from '../../trusted/windows/rules.js';
import { windowPicture } from '../../windows/picture.js';
import { defineAction } from '../common/define.js';
import { GAME_HELP, instancePath, readGame } from '../common/inputs.js';
import type { Flags } from '../common/options.js';
import { takRecords } from '../common/page.js';
import { POSITION_SIZE_HELP, readPositions } from '../common/positions.js';
import { BOARD_FORMATS, verdictExhibit } from '../common/questions.js';
import { nameOf, type Run } from '../common/run.js';
import { readWindow } from './window.js';

interface DrawFlags extends Flags {
  caption?: string;
  plain?: boolean;
}

/** What has a picture, beside the boards of placement games. */
const KINDS = new Map<string, (run: Run, file: string) => Promise<Picture[]>>([
  ['window', windowPictures],
  [
    'crossword',
    async (run, file) => crosswordFilePictures(await run.read(file, MAX_CROSSWORD_BYTES), nameOf(file)),
  ],
  ['hex', async (run, file) => hexPictures(await run.read(file, MAX_PATTERN_BYTES), { file: nameOf(file) })],
  ['records', recordPictures],
]);

const KIND_NAMES = [...KINDS.keys(), 'results'];

export function define(command: Command): void {
  command
    .usage('[options] <game> [size] <file>')
    .argument('<game>', `${GAME_HELP}; or one of ${KIND_NAMES.join(', ')}`)
    .argument('<size>', POSITION_SIZE_HELP)
    .argument('[file]', 'what to draw; - for standard input')
    .option('--caption <text>', 'instead of the usual caption; "" for none')
    .option('--plain', 'only the tokens of a board: no road, winning move, crosses or small print');
  const examples = [
    'draw tak board.txt --replies --out board.svg --out board.tex',
    'draw subsets hexagon:4 board.txt --out board.png',
    'draw window weighted-cross --out window.tex',
    'draw crossword puzzle.puz --out grid.png',
    'draw results day.json --layout matrix --out table.tex',
    'draw records instances/records/tak.json --out plot.svg',
  ];
  defineAction<DrawFlags>(
    command,
    { options: ['replies', 'layout'], formats: [...BOARD_FORMATS, 'csv', 'b-file'], examples },
    async (run) => {
      if (!run.flags.out) throw new InputError('draw needs a file to write, such as --out board.svg');
      run.targets.require();
      const [kind, file] = run.args;
      if (KIND_NAMES.includes(kind) && run.args.length > 2)
        throw new InputError(`draw ${kind} takes one file, and no size`);
      if (kind === 'results') {
        if (run.flags.caption !== undefined)
          throw new InputError('--caption does not apply to results, whose captions say what was asked');
        return (await import('./draw-results.js')).drawResults(run, file);
      }
      if (run.flags.layout) throw new InputError('--layout applies only to draw results');
      for (const format of ['csv', 'b-file'] as const)
        run.refuseFormat(format, 'only draw results has a table');
      const read = KINDS.get(kind);
      if (!read) return drawBoards(run);
      run.refuseFormat('lean', 'only a board of a placement game has a Lean file');
      const stray = (['replies', 'plain'] as const).find((flag) => run.flags[flag]);
      if (stray) throw new InputError(`--${stray} applies only to a board of a placement game`);
      for (const picture of await read(run, file)) {
        const caption = run.flags.caption ?? picture.caption;
        const text = picture.caption.split('\n').map(printable).join('\n');
        run.emit({ json: { kind, caption }, text, pictures: () => [{ ...picture, caption }] });
      }
    },
  );
}

async function drawBoards(run: Run<DrawFlags>): Promise<void> {
  const game = await readGame(run, run.args[0], KIND_NAMES);
  const { size, boards } = await readPositions(run, run.args.slice(1), 'draw');
  for (const board of boards) {
    const verdict = verifyBoard(game, board, { size });
    const shown = verdictExhibit(game, verdict);
    run.emit({
      json: { game, class: verdict.class, tokens: verdict.tokens, size: verdict.size, board },
      text: `${shown.caption}\n\n${writeBoard(board, verdict.size)}`,
      exhibits: [{ ...shown, caption: run.flags.caption ?? shown.caption }],
    });
  }
}

async function windowPictures(run: Run, word: string): Promise<Picture[]> {
  const { window } = windowQuestionOf({ window: await readWindow(run, word) });
  return window ? [windowPicture(weightsOf(window))] : [];
}

async function recordPictures(run: Run, path: string): Promise<Picture[]> {
  const file = instancePath(path);
  run.protect(file);
  // A run that is stopped from the start checks each witness, and solves nothing.
  const json = await runInstances([file], { signal: AbortSignal.abort() });
  const failed = json.results.flatMap(({ cases }) => cases).find(({ outcome }) => outcome === 'failed');
  if (failed) throw new InputError(`case ${failed.label}: ${failed.reason}`, { file: path });
  const records = takRecords([{ json }]);
  if (records.length === 0)
    throw new InputError('there is no `min tak N` case with a witness to plot', { file: path });
  return [takRecordsPicture(records)];
}
