import type { Command } from 'commander';
import type { Summand } from '../../impartial/grundy/question.js';
import type { SumMove } from '../../impartial/grundy/solve.js';
import { evaluateSum, type GrundyResult } from '../../impartial/grundy/sum.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural, printable, quote } from '../../trusted/base/text.js';
import { moveName, type Placement, placementInWords } from '../../trusted/impartial/question.js';
import { defineAction } from '../common/define.js';
import { NOT_CERTIFIED, paragraphs, type Report } from '../common/report.js';
import type { Run } from '../common/run.js';
import { type Choices, readSummand, SUMMAND_FORMS } from '../common/summands.js';

export function define(command: Command): void {
  const graphs =
    'GRAPH is a file or any board, such as grid:3x4, cycle:7 or queen:8; one size may be a range';
  command.argument('<summand...>', `${SUMMAND_FORMS}. ${graphs}`);
  const examples = [
    'grundy nim:3,5 arc-kayles:grid:4x5 tak:3',
    'grundy node-kayles:grid:3x1..12',
    'grundy node-kayles:queen:1..8',
    'grundy arc-kayles:trees.g6 --json',
  ];
  defineAction(
    command,
    { options: ['memory', 'timeLimit'], formats: ['csv', 'tex', 'html', 'b-file'], examples },
    evaluateEach,
  );
}

async function evaluateEach(run: Run): Promise<void> {
  const sum: Choices[] = [];
  for (const word of run.args) sum.push(await readSummand(run, word));
  const [varying = 0, another] = [...sum.keys()].filter((i) => sum[i].length > 1);
  if (another !== undefined) {
    const both = `${quote(run.args[varying])} and ${quote(run.args[another])}`;
    throw new InputError(`only one summand may stand for several games, but ${both} both do`);
  }
  const chosen = sum.map(([first]) => first);
  const several = sum[varying].length > 1;
  if (chosen[varying].n === undefined) {
    run.refuseFormat('b-file', 'a b-file needs one index, so give a range such as path:1..50 or grid:3x1..9');
  }
  run.describe(`The Sprague-Grundy value${several ? 's' : ''} of ${printable(run.args.join(' + '))}`);
  for (const choice of sum[varying]) {
    if (run.signal.aborted) break;
    chosen[varying] = choice;
    const result = await evaluateSum({ summands: chosen.map(({ summand }) => summand) }, run.options);
    const value = result.value === null ? null : String(result.value);
    const term = choice.n === undefined ? undefined : { n: choice.n, value };
    const report = {
      ...labelledReport(
        result,
        chosen.map(({ label }) => label),
      ),
      term,
    };
    if (several) run.emitRow(report);
    else run.emit(report);
  }
}

export function reportOf(result: GrundyResult): Report {
  return labelledReport(result, result.question.summands.map(summandName));
}

/** `labels` name the summands. */
function labelledReport(result: GrundyResult, labels: string[]): Report {
  const { question, value, outcome, move } = result;
  const row = {
    game: labels.join(' + '),
    value,
    outcome,
    move: move && moveInWords(move, question.summands, labels),
  };
  return { json: result, text: inWords(result, labels), rows: [row] };
}

function summandName(summand: Summand): string {
  if ('heaps' in summand) return `nim:${summand.heaps.join(',')}`;
  if (!('graph' in summand)) return placementInWords(summand);
  return typeof summand.graph === 'string' ? `${summand.game}:${summand.graph}` : summand.game;
}

function inWords(
  { question, value, outcome, move, values, searched }: GrundyResult,
  labels: string[],
): string {
  const summands = question.summands.map(
    (summand, i) =>
      `${printable(labels[i])}${described(summand)} ${values[i] === null ? 'is not settled' : `has value ${values[i]}`}`,
  );
  const verdict =
    outcome &&
    (move
      ? `N-position: the player to move wins. Winning move: ${printable(moveInWords(move, question.summands, labels))}.`
      : 'P-position: the player to move loses.');
  return paragraphs(
    `${summands.join('\n')}${summands.length === 1 ? '.' : value === null ? '' : `\nThe sum has value ${value}.`}`,
    verdict,
    value === null
      ? `Undecided: the search was stopped after ${plural(searched, 'position')}.`
      : NOT_CERTIFIED,
  );
}

/** What was read from a file. */
function described(summand: Summand): string {
  if ('board' in summand) return summand.board ? ` (${placementInWords({ ...summand, board: null })})` : '';
  if (!('graph' in summand) || typeof summand.graph === 'string') return '';
  const { vertices, edges } = summand.graph;
  return ` (${plural(vertices.length, 'vertex', 'vertices')}, ${plural(edges.length, 'edge')})`;
}

function moveInWords(move: SumMove, summands: Summand[], labels: string[]): string {
  const where = labels.length > 1 ? ` in summand ${move.summand + 1}, ${labels[move.summand]}` : '';
  if ('heap' in move) return `reduce a heap of ${move.from} to ${move.to}${where}`;
  if ('edge' in move) return `remove the edge ${move.edge.join(' - ')}${where}`;
  if ('vertex' in move) return `remove the vertex ${move.vertex}${where}`;
  return `play ${moveName(summands[move.summand] as Placement, move.cell)}${where}`;
}
