// Claims of `min`, `max`, `find` and `sizes`: some counts of tokens have a board, and others have none.

import { type Board, countTokens } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import type { Manifest } from '../trusted/certificate/manifest.js';
import { penultWitnesses } from '../trusted/placement/claim.js';
import { questionOf, runsOf } from '../trusted/placement/query.js';
import type { PenultQuestion } from '../trusted/placement/question.js';
import type { PenultClaim } from '../trusted/placement/spectrum.js';
import { boardWord } from './board-terms.js';
import { occurring, type Part, quantified, type Setting, tokensBound } from './claims.js';
import { boundOf, limitsOf } from './counts.js';
import { hypothesesOf } from './hypotheses.js';
import type { Plan, Theorem } from './project.js';
import { scoreParts } from './scores.js';
import { storedSubjects, subjectsFor } from './subjects.js';
import { gameWord, list, moduleName, requireCovered } from './terms.js';

const FIELDS = ['command', 'game', 'size', 'tokens', 'fix', 'symmetry', 'class', 'where', 'score', 'meaning'];

export function planPenults(manifest: Manifest): Plan {
  requireCovered(manifest.question, FIELDS, 'a question');
  const question = questionOf(manifest.question.command as PenultQuestion['command'], manifest.question);
  const hypotheses = hypothesesOf(question);
  const { command, game, size, tokens, fix, symmetry, where, score, meaning } = question;
  const isNamed = typeof game === 'string' && (typeof size === 'string' || Array.isArray(size));
  const isPlain =
    isNamed && !(tokens || fix || symmetry.length > 0 || where || score || meaning) && manifest.finished;
  const words = [
    command,
    game === 'subsets' ? [] : (question.class ?? []),
    gameWord(game),
    boardWord(size),
  ].flat();
  return {
    name: moduleName(words, isPlain ? undefined : [question, manifest.claim]),
    write: (project) => write({ project, question, hypotheses, refutations: manifest.refutations }, manifest),
  };
}

async function write(setting: Setting, manifest: Manifest): Promise<Theorem> {
  const { project, question, hypotheses } = setting;
  const { definitions } = hypotheses;
  project.module(
    'Question',
    ['Penult.Witness', 'Penult.Encoding.Penults'],
    [...definitions, ...hypotheses.evidence],
  );
  const boards = parseAs(penultWitnesses, manifest.witnesses);
  const parts = question.score
    ? await scoreParts(setting, question.score, boards, manifest)
    : await countParts(setting, boards, manifest);
  project.module(
    'Evidence',
    ['Question', ...parts.flatMap(({ imports }) => imports)],
    ['set_option linter.unusedVariables false', ...parts.flatMap(({ evidence }) => evidence)],
  );
  const proofs = parts.map(({ name }) => `Evidence.${name}`);
  return {
    definitions,
    statement: parts
      .map(({ statement }, i) => (i < parts.length - 1 ? `(${statement})` : statement))
      .join(' ∧\n    '),
    proof: proofs.length > 1 ? `⟨${proofs.join(', ')}⟩` : proofs[0],
  };
}

async function countParts(setting: Setting, witnesses: Board[], manifest: Manifest): Promise<Part[]> {
  const { question, hypotheses } = setting;
  const claim = manifest.claim as PenultClaim;
  const { excluded, conclusion } = boundOf(question, claim, hypotheses.tokens);
  if (claim.sizes.length === 0 && !conclusion) throw new InputError('the certificate shows nothing yet');
  const boards = claim.sizes.map((count) => witnesses.find((board) => countTokens(board) === count) ?? []);
  const parts = boards.length > 0 ? [witnessed(setting, boards)] : [];
  if (!conclusion) return parts;
  const subjects = subjectsFor(question, runsOf(excluded), storedSubjects(manifest.refutations));
  return [
    ...parts,
    await tokensBound(setting, subjects, [...limitsOf(question, hypotheses.tokens), conclusion]),
  ];
}

function witnessed(setting: Setting, boards: Board[]): Part {
  const { hypotheses } = setting;
  const each = boards.map((board) => occurring(setting, board));
  if (each.length === 1) return each[0];
  const statement = `∀ k ∈ ${list(boards.map(countTokens))}, ${quantified('∃', hypotheses, [`${hypotheses.tokens} = k`])}`;
  const proof = each.reduceRight((rest, { name }) => `List.forall_mem_cons.2 ⟨${name},\n  ${rest}⟩`, 'nofun');
  const evidence = [
    ...each.flatMap((part) => part.evidence),
    `theorem witnessed : ${statement} :=\n  ${proof}`,
  ];
  return { name: 'witnessed', statement, evidence, imports: [] };
}
