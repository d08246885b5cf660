// How `run` answers a case, whatever its subject.

import type { PenultOptions } from '../penults/solver/options.js';

/** What an answer rests on: a witness that the rules accept, a checked proof, an exhaustive search or counting, or a solver's word. */
export type CaseBasis = 'witness' | 'proof' | 'search' | 'solver';

/** Checks the question, and answers it. `options.certify` asks for proofs wherever there are any. */
export type Answerer = (
  question: { command: string },
  options: PenultOptions,
) => Promise<{ result: { status: string }; basis: CaseBasis }>;
