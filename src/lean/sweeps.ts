// One board's bound by a sweep in Lean. Lean does not read a certificate's arcs: it sweeps again with its own proved
// automaton, and takes from the certificate only the order and the prices that made the sweep short.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { absenceOf } from '../../encodings/automata/problems.js';
import { gridOf } from '../../encodings/boards.js';
import type { Inequality } from '../../encodings/formula/linear.js';
import { gameOn, stepsOf } from '../../encodings/games.js';
import { modelOf } from '../../encodings/model.js';
import type { PenultSubject } from '../../encodings/penults.js';
import { fileChunks } from '../trusted/base/files.js';
import { parseAs } from '../trusted/base/json.js';
import type { Refutation } from '../trusted/certificate/manifest.js';
import { penultSubject } from '../trusted/placement/claim.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import { type SweepHeader, SweepInput } from '../trusted/proofs/sweep-input.js';
import { roadsDecider } from './automata.js';
import type { Project } from './project.js';
import { list, moduleName } from './terms.js';

/** Up to this many cells SAT is quick, and its proof is often short enough for the kernel alone. */
const SMALL_BOARD = 25;
/** Lean sweeps roads of width 4 in seconds. The next two widths take minutes, which pays only on a board too large for SAT. */
const [QUICK_WIDTH, MOST_WIDTH, LARGE_BOARD] = [4, 6, 56];
/** The sweep from the far end keeps at least so many states. */
const LEAST_STATES = 8000;

interface Sweeping {
  project: Project;
  question: PenultQuestion;
  refutations: readonly Refutation[];
}

/**
 * Writes a module in which a sweep proves `Question.Excludes` of the subject, and returns it with the name of that theorem.
 * `asked` is the Lean term for the question. Null if no proved automaton serves, or if SAT would serve better.
 */
export function writeSweep(
  setting: Sweeping,
  subject: PenultSubject,
  asked: string,
): { module: string; proof: string } | null {
  const { project, question } = setting;
  if (gridOf(question.size).open.length <= SMALL_BOARD) return null;
  const found = byRoads(question, subject) ?? byInequalities(setting, subject);
  if (!found) return null;
  const ends = (subject.score ?? subject.tokens).map((end) => String(end).replace('-', 'minus'));
  const module = moduleName(['swept', subject.score ? 'score' : 'tokens', ends[0], 'to', ends[1]]);
  const name = `${module}.excludes`;
  project.module(
    module,
    ['Question', 'Penult.Sweep.Excludes', ...found.imports],
    [
      `open Sweep in\ntheorem ${name} : ${asked}.Excludes ${subject.tokens.join(' ')} :=\n  ${found.lemma} (by native_decide)`,
    ],
  );
  return { module, proof: name };
}

/** A lemma of lean/Penult/Sweep/Excludes.lean with all its arguments but the check. */
interface Route {
  lemma: string;
  imports: string[];
}

function byRoads(question: PenultQuestion, subject: PenultSubject): Route | null {
  const { game, class: kind = 'penult', fix, symmetry, where } = question;
  const grid = gridOf(question.size);
  if (!('steps' in gameOn(game, grid, question)) || fix || symmetry.length > 0 || where || subject.score)
    return null;
  const isTall = grid.rows > grid.columns;
  const width = Math.min(grid.rows, grid.columns);
  if (width > (grid.cells.length > LARGE_BOARD ? MOST_WIDTH : QUICK_WIDTH)) return null;
  const decides = roadsDecider(stepsOf(game, grid), kind, width, isTall);
  const lemma = `Question.excludes_of_${isTall ? 'tall_' : ''}strip ${decides}`;
  return decides ? { lemma, imports: ['Penult.Sweep.Roads'] } : null;
}

function byInequalities({ project, question, refutations }: Sweeping, wanted: PenultSubject): Route | null {
  const { game, class: kind = 'penult' } = question;
  const whole = modelOf(question);
  const hasRows = kind === 'any' || (['live', 'saturated'].includes(kind) && game !== 'dual-tic');
  if (!hasRows || whole.roads || whole.connected || whole.acyclic) return null;
  for (const refutation of refutations) {
    if (refutation.kind !== 'sweep' || !refutation.file) continue;
    const subject = parseAs(penultSubject, refutation.subject);
    const file = join(project.certificate, refutation.file);
    const header = headerOf(file, whole.cells);
    if (!rulesOut(header, subject, wanted)) continue;
    const prices = new Map<string, number>();
    for (const [i, choice] of absenceOf(whole, subject).model.choices.entries()) {
      if (choice.length !== 1 || !header.prices[i]) continue;
      const key = keyOf(choice[0]);
      prices.set(key, (prices.get(key) ?? 0) + header.prices[i]);
    }
    // A node has two arcs, and an arc takes a byte or more.
    const states = Math.max(LEAST_STATES, Math.round(statSync(file).size / whole.cells / 2));
    const fields = [
      `order := ${header.order.every((cell, i) => cell === i) ? `List.range ${whole.cells}` : list(header.order)}`,
      `scale := ${header.scale}`,
      `prices := ${list([...prices].map(([key, price]) => `(${key}, ${price})`))}`,
      `width := ${states}`,
    ];
    return {
      lemma: `Question.excludes_of_swept {\n    ${fields.join(',\n    ')} }\n    ${header.sign > 0}`,
      imports: [],
    };
  }
  return null;
}

function headerOf(file: string, cells: number): SweepHeader {
  const chunks = fileChunks(file);
  try {
    return new SweepInput(chunks).header(cells);
  } finally {
    chunks.return(undefined);
  }
}

/** A bound from below rules out everything up to the top of its range, and one from above everything down to the bottom. */
function rulesOut({ shows, sign }: SweepHeader, proved: PenultSubject, wanted: PenultSubject): boolean {
  if (shows === 'counts' || !proved.score !== !wanted.score) return false;
  if (wanted.score && (proved.tokens[0] > wanted.tokens[0] || proved.tokens[1] < wanted.tokens[1]))
    return false;
  const [[least, most], [from, to]] = [proved.score ?? proved.tokens, wanted.score ?? wanted.tokens];
  return sign > 0 ? to <= most : least <= from;
}

/** `Question.keyOf` in the library, by which Lean finds the price of an inequality. */
function keyOf({ terms, most }: Inequality): string {
  return `(${terms.reduce((sum, [cell, weight]) => sum + BigInt(cell + 1) ** 7n * BigInt(weight), 0n)}, ${most})`;
}
