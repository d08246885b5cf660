// Which method the options ask for. Every search loads this file, so it loads no engine.

import { InputError } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';

export const LP_ENGINES = ['highs', 'javascript-lp-solver'] as const;
export type LpEngineName = (typeof LP_ENGINES)[number];

export type MethodName = 'sat' | 'ilp';

/** One set of options may serve every subject, though only the penults take `sweep`. */
export type MethodOption = MethodName | 'sweep';

export function isLpEngine(name: string): name is LpEngineName {
  return LP_ENGINES.some((known) => known === name);
}

/** The method that is named, or that the solver belongs to. Undefined if the choice is left open. */
export function methodAsked({
  method,
  solver,
}: {
  method?: string;
  solver?: string;
}): MethodName | undefined {
  if (method !== undefined && method !== 'sat' && method !== 'ilp') {
    throw new InputError(
      `the method must be sat or ilp, not ${quote(String(method))}; penults also take sweep`,
    );
  }
  if (solver === undefined) return method;
  if (method === 'ilp' && !isLpEngine(solver)) {
    throw new InputError(`--method ilp needs --solver ${LP_ENGINES.join(' or ')}, not ${quote(solver)}`);
  }
  if (method === 'sat' && isLpEngine(solver)) {
    throw new InputError(`${solver} solves integer programs, so it cannot serve --method sat`);
  }
  return isLpEngine(solver) ? 'ilp' : 'sat';
}
