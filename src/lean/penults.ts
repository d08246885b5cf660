// Claims of `min`, `max`, `find` and `sizes`: some counts of tokens have a board, and others have none.

import { type Board, countTokens, sizeName } from '../trusted/base/board.js';
import { InputError } from '../trusted/base/errors.js';
import { parseAs } from '../trusted/base/json.js';
import { cellCount } from '../trusted/boards/geometry.js';
import { requireRectangle } from '../trusted/boards/size.js';
import type { LratRefutation, Manifest } from '../trusted/certificate/manifest.js';
import { penultWitnesses } from '../trusted/placement/claim.js';
import { questionOf } from '../trusted/placement/query.js';
import { type PenultQuestion, questionGame, questionSize } from '../trusted/placement/question.js';
import { hasChanged } from '../trusted/placement/release-1.js';
import type { PenultClaim } from '../trusted/placement/spectrum.js';
import { boardDefinition, boardTheorem, decideFor } from './boards.js';
import { boundOf, limitsOf } from './counts.js';
import { type Hypotheses, hypothesesOf } from './hypotheses.js';
import type { Plan, Project, Theorem } from './project.js';
import { inEncoding, writeRefutation } from './refutation.js';
import { problemOf, type Subject, subjectsFor } from './subjects.js';
import { gameWord, list, moduleName, plainRules, requireCovered, sizeTerm } from './terms.js';

const PROVED = { name: 'penults', version: 1 };
const FIELDS = ['command', 'game', 'size', 'tokens', 'fix', 'symmetry', 'class', 'where'];

export function planPenults(manifest: Manifest): Plan {
  requireCovered(manifest.question, FIELDS, 'a question');
  const given = questionOf(manifest.question.command as PenultQuestion['command'], manifest.question);
  requireRectangle(given.size, 'the Lean library');
  if (hasChanged(given, questionGame(given), false))
    throw new InputError(
      `the Lean library does not cover "${given.class}" where no road or winning set fits`,
    );
  const question = { ...given, game: plainRules(given.game, questionSize(given)) };
  const hypotheses = hypothesesOf(question);
  const { command, game, tokens } = question;
  const isPlain =
    typeof game === 'string' && !tokens && hypotheses.restrictions.length === 0 && manifest.finished;
  const words = [command, question.class ?? [], gameWord(game), sizeName(questionSize(question))].flat();
  // Other rules have other formulas.
  const refutations = game === given.game ? inEncoding(manifest.refutations, PROVED) : [];
  return {
    name: moduleName(words, isPlain ? undefined : [given, manifest.claim]),
    write: (project) => write({ project, question, hypotheses }, manifest, refutations),
  };
}

interface Setting {
  project: Project;
  question: PenultQuestion;
  hypotheses: Hypotheses;
}

/** One half of the claim, with the theorem of `Evidence` that it follows from. */
interface Half {
  statement: string;
  proof: string;
  evidence: string;
  imports: string[];
}

async function write(setting: Setting, manifest: Manifest, refutations: LratRefutation[]): Promise<Theorem> {
  const { project, question, hypotheses } = setting;
  const { definitions } = hypotheses;
  const claim = manifest.claim as PenultClaim;
  const { excluded, conclusion } = boundOf(question, claim, tokensTerm(hypotheses));
  if (claim.sizes.length === 0 && !conclusion) throw new InputError('the certificate shows nothing yet');
  project.module(
    'Question',
    ['Penult.Witness', 'Penult.Encoding.Penults'],
    [...definitions, `def question := ${hypotheses.question}`],
  );
  const witnesses = parseAs(penultWitnesses, manifest.witnesses);
  const boards = claim.sizes.map((count) => witnesses.find((board) => countTokens(board) === count) ?? []);
  const halves = [
    ...(boards.length > 0 ? [witnessed(setting, boards)] : []),
    ...(conclusion ? [await bounded(setting, conclusion, subjectsFor(question, excluded, refutations))] : []),
  ];
  project.module(
    'Evidence',
    ['Question', ...halves.flatMap(({ imports }) => imports)],
    ['set_option linter.unusedVariables false', ...halves.map(({ evidence }) => evidence)],
  );
  const [first, second] = halves;
  return {
    definitions,
    statement: second ? `(${first.statement}) ∧\n    ${second.statement}` : first.statement,
    proof: second ? `⟨${first.proof}, ${second.proof}⟩` : first.proof,
  };
}

const tokensTerm = ({ terms }: Hypotheses): string => `${terms.game}.tokens p`;

function asked({ terms, kind, restrictions }: Hypotheses): string[] {
  return [...(kind ? [`${terms.game}.${kind} p`] : []), ...restrictions.map(({ holds }) => holds)];
}

/** On one line if it fits, and otherwise with a line for each part. */
function quantified(quantifier: '∃' | '∀', question: PenultQuestion, parts: string[]): string {
  const space = parts.join().length > 80 ? '\n      ' : ' ';
  return `${quantifier} p : Position ${sizeTerm(questionSize(question))},${space}${parts.join(`${quantifier === '∃' ? ' ∧' : ' →'}${space}`)}`;
}

function witnessed({ question, hypotheses }: Setting, boards: Board[]): Half {
  const { terms, kind, restrictions } = hypotheses;
  const exists = (count: number | string): string =>
    quantified('∃', question, [...asked(hypotheses), `${tokensTerm(hypotheses)} = ${count}`]);
  const counts = boards.map(countTokens);
  const lemmas = boards.flatMap((board, i) => {
    const [name, decide] = [`board${counts[i]}`, decideFor(board, terms)];
    // Only penults have hints, without which the kernel is too slow.
    const inClass =
      kind === 'Penult' ? `${name}_is_penult.1` : `(by native_decide : question.rules.game.${kind} ${name})`;
    const parts = [
      name,
      ...(kind ? [inClass] : []),
      ...restrictions.map(() => `by ${decide}`),
      `by rw [Game.tokens_eq]; ${decide}`,
    ];
    return [
      boardDefinition(name, board),
      ...(kind === 'Penult' ? [boardTheorem(name, { game: question.game, board }, terms)] : []),
      `theorem occurs${counts[i]} : ${exists(counts[i])} :=\n  ⟨${parts.join(', ')}⟩`,
    ];
  });
  const statement = counts.length > 1 ? `∀ k ∈ ${list(counts)}, ${exists('k')}` : exists(counts[0]);
  const all = counts.reduceRight(
    (rest, count) => `List.forall_mem_cons.2 ⟨occurs${count},\n  ${rest}⟩`,
    'nofun',
  );
  const theorem = `theorem witnessed : ${statement} :=\n  ${counts.length > 1 ? all : `occurs${counts[0]}`}`;
  return { statement, proof: 'Evidence.witnessed', evidence: [...lemmas, theorem].join('\n\n'), imports: [] };
}

async function bounded(
  { project, question, hypotheses }: Setting,
  conclusion: string,
  subjects: Subject[],
): Promise<Half> {
  const { terms, kind, restrictions } = hypotheses;
  const tokens = tokensTerm(hypotheses);
  const allowed = restrictions.map(({ name }) => name);
  const imports: string[] = [];
  const facts = [`${tokens} ≤ ${cellCount(questionSize(question))}`];
  const proofs = ['Game.tokens_le _ p'];
  for (const { subject, stored } of subjects) {
    const [least, most] = subject.tokens;
    const formula = `question.formula ${least} ${most} ${subject.symmetryBreaking}`;
    const [problem, size] = [problemOf(question, subject), questionSize(question)];
    const name = await writeRefutation(project, { problem, stored, size, formula, needs: 'Question' });
    imports.push(name);
    facts.push(`(${tokens} < ${least} ∨ ${most} < ${tokens})`);
    proofs.push(
      `Question.excluded (p := p) ${name}.noModel ${kind ? 'kind' : 'trivial'} { ${allowed.join(', ')} }`,
    );
  }
  const forAll = (...more: string[]): string => quantified('∀', question, [...asked(hypotheses), ...more]);
  const names = ['p', ...(kind ? ['kind'] : []), ...allowed].join(' ');
  // To `omega`, the theorem's list of sets is not the same as its copy in `Evidence`.
  const renaming = terms.listed ? ['rw [show Evidence.sets = sets from rfl] at this'] : [];
  const tactics = [`have := Evidence.excluded ${names}`, ...renaming, 'omega'];
  return {
    statement: forAll(...limitsOf(question, tokens), conclusion),
    proof: `fun ${names} => by ${tactics.join('; ')}`,
    evidence: `theorem excluded : ${forAll(facts.join(' ∧ '))} :=\n  fun ${names} => ${proofs.length > 1 ? `⟨${proofs.join(',\n    ')}⟩` : proofs[0]}`,
    imports,
  };
}
