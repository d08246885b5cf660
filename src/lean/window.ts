// Claims of `window`: a least weight at every place on every board, and the bound on L(n) that follows.

import { holds } from '../../encodings/formula/cnf.js';
import { tokenVariable } from '../../encodings/penults.js';
import { encodeWindow, type WindowSubject } from '../../encodings/windows.js';
import type { SatProblem } from '../solve/cubes/problem.js';
import { boardWhere } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { rational } from '../trusted/base/rational.js';
import type { Manifest } from '../trusted/certificate/manifest.js';
import { windowSubject } from '../trusted/windows/claim.js';
import { windowQuestionOf } from '../trusted/windows/question.js';
import { islands, totalWeight, type Weights, windowSize } from '../trusted/windows/rules.js';
import type { WindowClaim } from '../trusted/windows/wording.js';
import type { Plan, Project, Theorem } from './project.js';
import { inEncoding, writeRefutation } from './refutation.js';
import { list, moduleName, requireCovered, rowsOf } from './terms.js';

const PROVED = { name: 'windows', version: 1 };

export function planWindow(manifest: Manifest): Plan {
  requireCovered(manifest.question, ['command', 'window', 'best'], 'a question');
  const { window } = windowQuestionOf(manifest.question);
  const plain = typeof window === 'string' && manifest.finished;
  return {
    name: plain ? moduleName(['window', window]) : moduleName(['window'], manifest.claim),
    write: (project) => write(project, manifest),
  };
}

async function write(project: Project, manifest: Manifest): Promise<Theorem> {
  const claim = manifest.claim as WindowClaim | null;
  if (!claim || (claim.lower === 0 && !manifest.finished))
    throw new InputError('the certificate shows nothing yet');
  const { weights, lower } = claim;
  const { rows, columns } = windowSize(weights);
  const definition = `abbrev weights : List (List Nat) := ${rowsOf(weights.map(list))}`;
  project.module('Weights', ['Penult.Encoding.Windows'], [definition]);
  const refutation = lower > 0 && (await refute(project, manifest, weights, lower - 1));

  const each = `∀ m n (p : Position m n), (tak m n).Penult p → ∀ top left, top + ${rows} ≤ m → left + ${columns} ≤ n →
      ${lower} ≤ weight weights (part ${rows} ${columns} top left p)`;
  const { numerator, denominator } = rational(lower, totalWeight(weights));
  const [down, across] = [`(n - ${rows - 1})`, `(n - ${columns - 1})`];
  const places = rows === columns ? `${down} ^ 2` : `(${down} * ${across})`;
  const total = `∀ n (p : Position n n), (tak n n).Penult p → ${numerator === 1n ? '' : `${numerator} * `}${places} ≤ ${denominator} * (tak n n).tokens p`;
  const proof = refutation
    ? `fun _ _ _ penult _ _ rows columns => Windows.heavy ${refutation}.noModel ((allowed_of_penult penult).part rows columns)`
    : 'by intros; exact Nat.zero_le _';
  project.module(
    'Evidence',
    [refutation || 'Weights'],
    [
      `theorem each : ${each} :=\n  ${proof}`,
      `theorem total : ${total} := fun n p penult => by
  have sum := tokens_of_window (tak n n) (each n n p penult)
  rw [show ((cells ${rows} ${columns}).map (weightAt weights)).sum = ${totalWeight(weights)} by decide +kernel] at sum
  simp only [Nat.reduceSub${rows === columns ? ', Nat.pow_two' : ''}] at sum ⊢
  omega`,
    ],
  );
  return {
    definitions: [definition],
    statement: `(${each}) ∧\n    ${total}`,
    proof: '⟨Evidence.each, Evidence.total⟩',
  };
}

function refute(project: Project, manifest: Manifest, weights: Weights, most: number): Promise<string> {
  const subjectOf = (subject: unknown): WindowSubject => parseAs(windowSubject, subject);
  const stored = inEncoding(manifest.refutations, PROVED).find(
    ({ subject }) => subjectOf(subject).most === most,
  );
  const subject = stored ? subjectOf(stored.subject) : { most, symmetryBreaking: true };
  const size = windowSize(weights);
  const problem: SatProblem<never> = {
    name: `weight-0-${most}`,
    subject,
    encode: (cuts) => encodeWindow(weights, subject, cuts),
    // No model is an allowed pattern, so its links go round a cycle on some island.
    judge: (model) => ({ cuts: islands(boardWhere(size, (cell) => holds(model, tokenVariable(cell)))) }),
  };
  const formula = `Windows.formula ${size.rows} ${size.columns} weights ${most} ${subject.symmetryBreaking}`;
  return writeRefutation(project, { problem, stored, size, formula, needs: 'Weights' });
}
