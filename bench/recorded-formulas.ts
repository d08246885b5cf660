// Each recorded formula against the plain count, which keeps no moves and has no diagram, and against certified SAT.

import { availableParallelism } from 'node:os';
import { instanceFiles } from '../src/instances/run.js';
import { readInstance } from '../src/io/instance-file.js';
import { maxPenult, minPenult } from '../src/penults/commands/extremal.js';
import { capacityOf, runSweep } from '../src/penults/count/run.js';
import { stripQuestionOf } from '../src/penults/formula/question.js';
import { packagePath } from '../src/trusted/base/package.js';
import { allowedTokens, type PenultQuestion, type Range } from '../src/trusted/placement/question.js';
import { type LengthFormula, valueAt } from '../src/trusted/strips/formula.js';
import { atLength, widthOf } from '../src/trusted/strips/question.js';

const SAT_SECONDS = 120;

/** The optimum that `count` finds among the boards that are as good as `foretold`, without its sweeps for the classes. */
async function optimumCounted(question: PenultQuestion, foretold: number | null): Promise<number | null> {
  const [isMin, [, cells]] = [question.command === 'min', allowedTokens(question)];
  const tokens: Range = isMin ? [0, foretold ?? cells] : [foretold ?? 0, cells];
  const counts = await runSweep(
    { question, tokens, only: isMin ? 'fewest' : 'most' },
    {
      signal: new AbortController().signal,
      threads: availableParallelism(),
      capacity: capacityOf(),
      onProgress: ({ notice }) => notice && console.error(notice),
    },
  );
  const sizes = (counts ?? []).flatMap((count, tokens) => (count > 0n ? [tokens] : []));
  return sizes.at(question.command === 'min' ? 0 : -1) ?? null;
}

/** The formulas for strips of `least` to `most` rows. */
export async function* checkFormulas(least: number, most: number): AsyncGenerator<string> {
  for (const file of instanceFiles([packagePath('instances/formulas')])) {
    for (const { label, question: query, expected } of readInstance(file).cases) {
      if (query.command === 'count') continue;
      const command = query.command === 'min' ? 'min' : 'max';
      const question = stripQuestionOf(command, query);
      const rows = widthOf(question);
      if (rows < least || rows > most) continue;
      const formula = expected.formula as LengthFormula;
      const name = `${question.game}, ${label}`;
      const agree = (n: number, found: number | null, by: string): void => {
        if (found !== valueAt(formula, n)) throw new Error(`${name}: ${by} gives ${found} at n = ${n}`);
      };
      // The first lengths that the formula foretells, as they are past its values, and that make the board a strip.
      const lengths = [1, 2, 3].map((more) => Math.max(formula.values.length, rows) + more);
      for (const n of lengths)
        agree(n, await optimumCounted(atLength(question, n), valueAt(formula, n)), 'count');
      const solve = command === 'min' ? minPenult : maxPenult;
      const proved = await solve(atLength(question, lengths[0]), {
        method: 'sat',
        certify: true,
        timeLimit: SAT_SECONDS,
      });
      if (proved.certified) agree(lengths[0], proved.tokens, 'SAT');
      yield `${name}: count agrees at n = ${lengths.join(', ')}; certified SAT ${proved.certified ? `agrees at ${lengths[0]}` : 'did not finish'}`;
    }
  }
}
