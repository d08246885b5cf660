// SAT as one descent to the fewest or the most tokens. The question's formula must be exact, since no cuts are added.

import { seedOf } from '../../solve/sat/engines.js';
import { boardWhere } from '../../trusted/base/board.js';
import { type Engine, sharedOpenValues } from '../record/engine.js';
import { Refuter } from '../record/refuter.js';
import { descentTask } from '../solver/descent.js';
import { taskOf } from '../solver/subjects.js';

export const engine: Engine = async (search) => {
  const { question, record, options, budget, signal, report } = search;
  const { extreme, allowed } = record.measure;
  if (!extreme) return;
  const announce = (): void => {
    const range = record.nextRange();
    if (range) report({ task: taskOf(question, range) });
  };
  const onReport = (isToken: boolean[]): void => {
    if (record.addBoard(boardWhere(record.game, (cell) => isToken[cell]))) announce();
  };
  announce();
  const { symmetryBreaking = true } = options;
  const descent = {
    question,
    tokens: allowed,
    extreme,
    open: sharedOpenValues(search, () => record.given([])),
    seed: seedOf(options),
    symmetryBreaking,
  };
  const last = await budget.run(descentTask, descent, { signal, onReport });
  if (last !== null)
    record.ruleOutBeyond(extreme === 'min' ? [last + 1, Infinity] : [-Infinity, last - 1], 'solver');
  // It stands in for plain SAT, so it must finish what is left.
  await new Refuter('sat', search).settle();
};
