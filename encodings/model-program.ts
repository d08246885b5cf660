// A model's inequalities as a 0-1 program, with its roads and clumps left out.
//
// Sound: every board that was asked for meets the inequalities, and extends to a solution by setting each flag to whether
// its inequality holds. If the model demands nothing else, the solutions are exactly those boards.

import type { Inequality } from './formula/linear.js';
import { type LinearModel, Program, sumOf } from './formula/linear.js';
import { modelOf } from './model.js';
import { encodePenultProgram } from './penult-programs.js';
import type { PenultSpec } from './penults.js';
import type { Ranges } from './restrictions.js';

export const MODEL_PROGRAM = { name: 'model-programs', version: 1 };

/** The encoding that a stored refutation names. */
export function programEncoder(name: string): typeof encodePenultProgram {
  return name === MODEL_PROGRAM.name ? encodeModelProgram : encodePenultProgram;
}

/** Variable c, named `x_c`, is 1 when cell c holds a token. The objective is the score if that has a range, and else the tokens. */
export function encodeModelProgram(spec: PenultSpec, { tokens, score }: Ranges): LinearModel {
  const { cells, choices, objective } = modelOf(spec);
  const program = new Program();
  const all = sumOf(Array.from({ length: cells }, (_, cell) => program.variable(`x_${cell}`)));
  const flags = new Map<Inequality, number>();
  const flagOf = (inequality: Inequality): number => {
    const flag = flags.get(inequality) ?? addFlag(program, inequality, `holds_${flags.size}`);
    flags.set(inequality, flag);
    return flag;
  };
  for (const choice of choices) {
    if (choice.length === 1) program.row(choice[0].terms, '<=', choice[0].most);
    else program.row(sumOf(choice.map(flagOf)), '>=', 1);
  }

  if (score && tokens[0] > 0) program.row(all, '>=', tokens[0]);
  if (score && tokens[1] < cells) program.row(all, '<=', tokens[1]);
  const terms = score ? objective.terms : all;
  const [least, most] = score ? score.map((end) => end - objective.constant) : tokens;
  if (least <= extreme(terms, Math.min)) program.optimise('min', terms, most);
  else {
    if (most < extreme(terms, Math.max)) program.row(terms, '<=', most);
    program.optimise('max', terms, least);
  }
  return program.model(MODEL_PROGRAM);
}

/** A variable that can be 1 only if the inequality holds. */
function addFlag(program: Program, { terms, most }: Inequality, name: string): number {
  const [flag, excess] = [program.variable(name), extreme(terms, Math.max) - most];
  program.row([...terms, [flag, excess]], '<=', most + excess);
  return flag;
}

/** The least or the greatest sum that the terms can have. */
function extreme(terms: Inequality['terms'], pick: typeof Math.min): number {
  return terms.reduce((sum, [, weight]) => sum + pick(weight, 0), 0);
}
