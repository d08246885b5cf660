// Good boards from a smaller search. The best boards often include a symmetric one, which has a half or a quarter of the
// cells to choose.

import { seedOf } from '../../solve/sat/engines.js';
import { boardWhere } from '../../trusted/base/board.js';
import { isRectangle } from '../../trusted/boards/size.js';
import { type Engine, sharedOpenValues } from '../record/engine.js';
import { descentTask } from '../solver/descent.js';

const CONFLICTS = 60_000;

export const engine: Engine = async (search) => {
  const { question, record, options, budget, signal } = search;
  const [{ extreme, allowed }, { size, score, symmetry }] = [record.measure, question];
  if (!extreme || score || symmetry.length > 0 || !isRectangle(size)) return;
  const common = {
    tokens: allowed,
    extreme,
    open: sharedOpenValues(search),
    seed: seedOf(options),
    symmetryBreaking: true,
    conflicts: CONFLICTS,
  };
  const onReport = (isToken: boolean[]): boolean =>
    record.addBoard(boardWhere(record.game, (cell) => isToken[cell]));
  for (const name of size[0] === size[1]
    ? (['quarter-turn', 'half-turn'] as const)
    : (['half-turn'] as const)) {
    const descent = { ...common, question: { ...question, symmetry: [name] } };
    await budget.run(descentTask, descent, { signal, onReport });
  }
};
