// The bounds that counting arguments give at once. docs/arguments/constructions.md has the arguments.

import { isRectangle } from '../../trusted/boards/size.js';
import { countingRange } from '../construct/counting.js';
import type { Engine } from '../record/engine.js';

export const engine: Engine = async ({ question, record }) => {
  if (!isRectangle(question.size)) return;
  record.ruleOutBeyond(record.measure.valuesWith(countingRange(record.game, question.class)), 'counting');
};
