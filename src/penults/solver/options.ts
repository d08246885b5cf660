// The options of a search about penults.

import type { SearchOptions } from '../../solve/cubes/problem.js';
import { type MethodOption, methodAsked } from '../../solve/lp/names.js';
import type { MemoryLimit } from '../../solve/memory.js';
import { InputError } from '../../trusted/base/errors.js';
import { type Keys, LIMIT_KEYS } from '../../trusted/base/keys.js';

export interface PenultOptions extends SearchOptions, MemoryLimit {
  /** By default all of them take turns. A `solver` or a `queue` implies its own. */
  method?: MethodOption;
  /** False leaves a referee less to trust, and takes longer. */
  symmetryBreaking?: boolean;
  /** A `redis://` or `rediss://` URL, whose workers solve the cubes. */
  queue?: string;
  /** The folder through which those workers hand over proofs. */
  proofs?: string;
}

export const PENULT_OPTION_KEYS: Keys<PenultOptions> = {
  ...LIMIT_KEYS,
  solver: true,
  seed: true,
  certify: true,
  certificate: true,
  proofFormat: true,
  checkpoint: true,
  memory: true,
  method: true,
  symmetryBreaking: true,
  queue: true,
  proofs: true,
};

/** The method that the options name, or that their solver or queue belongs to. Undefined if the choice is left open. */
export function forcedMethod({ method, solver, queue, proofs }: PenultOptions): MethodOption | undefined {
  if (proofs !== undefined && queue === undefined) throw new InputError('--proofs applies only with --queue');
  if (method === 'sweep' && solver !== undefined)
    throw new InputError('the sweep uses no solver, so --solver cannot go with --method sweep');
  const named = method === 'sweep' ? method : methodAsked({ method, solver });
  if (queue === undefined) return named;
  if (named && named !== 'sat')
    throw new InputError(`a queue spreads SAT cubes, so it cannot serve --method ${named}`);
  return 'sat';
}
