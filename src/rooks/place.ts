// `rooks find` and `rooks most`.

import type { SolverOptions } from '../solve/cubes/problem.js';
import { type EvidenceOptions, withLedger } from '../solve/ledger/ledger.js';
import { type MethodName, type MethodOption, methodAsked } from '../solve/lp/names.js';
import { satEngine, seedOf, tellShortcomings } from '../solve/sat/engines.js';
import type { Cell } from '../trusted/base/board.js';
import { Rejection, RunError } from '../trusted/base/errors.js';
import { type Keys, LIMIT_KEYS, refuseUnknownKeys } from '../trusted/base/keys.js';
import { deadline, type Limits } from '../trusted/base/limits.js';
import { type RooksWitness, shownBy } from '../trusted/rooks/claim.js';
import type { Word } from '../trusted/rooks/crossword.js';
import type { Obstruction } from '../trusted/rooks/rules.js';
import { obstructionInWords } from '../trusted/rooks/wording.js';
import { type Analysis, analyseUnlessStopped } from './analysis.js';
import type { RooksQuery } from './grid/query.js';
import { type RooksQuestion, rooksQuestion } from './question.js';
import { writeCrossword } from './readers/text.js';
import { MAX_SOLVER_CELLS, placeByIlp, placeBySat, requireSolvable, whiteCount } from './solve.js';

export interface RooksOptions
  extends Limits,
    SolverOptions,
    Omit<EvidenceOptions, 'checkpoint' | 'proofFormat'> {
  /** What places the rooks. By default SAT for `findRooks`, and the matching for `mostRooks`. */
  method?: MethodOption;
}

const OPTION_KEYS: Keys<RooksOptions> = {
  ...LIMIT_KEYS,
  solver: true,
  seed: true,
  method: true,
  certify: true,
  certificate: true,
};

export interface RooksPlaced<Verb extends string> {
  question: RooksQuestion<Verb>;
  /** The rules check every answer. This says that a certificate was asked for as well. */
  certified: boolean;
  /** What gave the answer. */
  method: MethodName | 'matching' | null;
  /** The numbers of words. */
  across: number;
  down: number;
  /** In reading order. */
  rooks: Cell[] | null;
  /** A smallest set of words that holds every white cell that no given rook attacks. No placement has more rooks. */
  cover: Word[] | null;
  /** Why there is no complete placement, in words and as data. */
  reason: string | null;
  obstruction: Obstruction | null;
}

export type FindRooksResult = RooksPlaced<'find'> &
  (
    | { status: 'found'; rooks: Cell[]; cover: Word[] }
    | { status: 'none'; rooks: null; reason: string; obstruction: Obstruction }
    | { status: 'undecided'; rooks: null }
  );

/** `most` is the length of `rooks`, and of `cover`. */
export type MostRooksResult = RooksPlaced<'most'> &
  (
    | { status: 'optimal'; rooks: Cell[]; cover: Word[]; most: number }
    | { status: 'undecided'; rooks: null; most: null }
  );

/** When nobody asked for SAT by name, the matching's placement is taken after this many conflicts. */
const DEFAULT_CONFLICTS = 20_000;

/** A placement with one rook in every word, or the reason that there is none. */
export async function findRooks(query: RooksQuery, options: RooksOptions = {}): Promise<FindRooksResult> {
  refuseUnknownKeys('the options of findRooks', options, OPTION_KEYS);
  return (await place(rooksQuestion('find', query), options)) as FindRooksResult;
}

/** A largest placement with at most one rook in each word, and a cover of the same size. */
export async function mostRooks(query: RooksQuery, options: RooksOptions = {}): Promise<MostRooksResult> {
  refuseUnknownKeys('the options of mostRooks', options, OPTION_KEYS);
  const result = await place(rooksQuestion('most', query), options);
  return { ...result, most: result.rooks?.length ?? null } as MostRooksResult;
}

type Question = RooksQuestion<'find' | 'most'>;
type Answer = { method: MethodName | 'matching'; witness: RooksWitness } | null;

async function place(
  question: Question,
  options: RooksOptions,
): Promise<RooksPlaced<'find' | 'most'> & { status: string }> {
  const [signal, solve] = await solverFor(question, options);
  const { certify, certificate } = options;
  return withLedger(question, { certify, certificate }, async (ledger) => {
    options.onProgress?.({ task: 'placing rooks' });
    const analysis = await analyseUnlessStopped(question, signal);
    const { method = null, witness = undefined } = (analysis && (await solve(analysis))) ?? {};
    const statement = checked(question, witness, method);
    // A run that was stopped leaves an earlier run's certificate as it is.
    if (witness || ledger.witnesses.length === 0) {
      ledger.witnesses = witness ? [witness] : [];
      ledger.refutations = [];
      ledger.claiming(() => ({ ...statement, notes: certificateNotes(question) }));
    }
    const { status, across, down } = statement.claim;
    const { cover = null, obstruction = null } = (witness && analysis) ?? {};
    // The witness of `most` has no obstruction, so the rules have yet to see it.
    if (obstruction && status !== 'none') checked(question, { obstruction }, 'matching');
    if (cover && status !== 'optimal' && analysis)
      checked(question, { rooks: analysis.rooks, cover }, 'matching');
    return {
      question,
      status,
      certified: statement.finished && ledger.certifying,
      method,
      across,
      down,
      rooks: witness && 'rooks' in witness ? witness.rooks : null,
      cover,
      reason: obstruction && obstructionInWords(obstruction, question),
      obstruction,
    };
  });
}

/** Checks the options at once, whether or not the grid turns out to need a solver. */
async function solverFor(
  question: Question,
  options: RooksOptions,
): Promise<[AbortSignal, (analysis: Analysis) => Promise<Answer>]> {
  const [asked, most] = [methodAsked(options), question.command === 'rooks most'];
  const solving = { solver: options.solver, seed: seedOf(options), signal: deadline(options) };
  if (asked) requireSolvable(question);
  const method = asked ?? (most || whiteCount(question) > MAX_SOLVER_CELLS ? 'matching' : 'sat');
  const engine = method === 'sat' && (await satEngine(options.solver, false, solving.signal));
  if (engine) tellShortcomings(engine, options);

  const solve = async ({ rooks, cover, obstruction, unused }: Analysis): Promise<Answer> => {
    if (obstruction && !most) return { method: 'matching', witness: { obstruction } };
    const witnessOf = (placed: Cell[]): RooksWitness => (most ? { rooks: placed, cover } : { rooks: placed });
    const matched: Answer = { method: 'matching', witness: witnessOf(rooks) };
    if (method === 'matching') return matched;
    const solved = engine
      ? await placeBySat(question, { cover: obstruction ? cover : undefined, unused }, engine, {
          ...solving,
          conflicts: asked ? undefined : DEFAULT_CONFLICTS,
        })
      : await placeByIlp(question, most ? 'most' : 'complete', solving);
    if (solved.status === 'found') return { method, witness: witnessOf(solved.rooks) };
    if (solved.status === 'undecided') return null;
    if (solved.status === 'exhausted' && !asked) return matched;
    throw new RunError(`${options.solver ?? 'the solver'} found no placement, though there is one`);
  };
  return [solving.signal, solve];
}

function checked(
  question: Question,
  witness: RooksWitness | undefined,
  method: string | null,
): ReturnType<typeof shownBy> {
  try {
    return shownBy(question, witness);
  } catch (error) {
    throw error instanceof Rejection
      ? new RunError(`the rules reject the answer by ${method}: ${error.message}`)
      : error;
  }
}

const GIVEN_NOTES = `
A placement must hold the given rooks, so it uses no other cell of their words. A cover need not hold those cells, and
words do not count as crossing at one.
`;

function certificateNotes(question: Question): string {
  return `The grid, with \`#\` for a block, ${question.given ? '`R` for a given rook, ' : ''}and \`|\` and \`-\` for bars:

${writeCrossword(question, question.given).replace(/^/gm, '  ')}

A word is a maximal run of white cells that no bar cuts, length one included. Cells are \`[row, column]\` from 0 at the
top left. There is no formula and no proof file: the witness in \`certificate.json\` can be checked by hand.

- \`rooks\`: no two share a word. In a complete placement, every word has one.
- \`cover\`: every white cell is in one of these words, so no placement has more rooks than there are words here.
- \`obstruction\`: the numbers of across and down words differ, or \`words\` all run one way and are crossed only by the
  fewer words of \`crossing\`.
${question.given ? GIVEN_NOTES : ''}
What remains trusted is Penult's verifier of these three, and that this grid is the one that was meant.`;
}
