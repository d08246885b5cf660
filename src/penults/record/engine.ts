// What an engine is. It knows no other engine, and learns of their boards and bounds from the record.

import type { Budget } from '../../solve/problem/budget.js';
import type { Progress } from '../../trusted/base/limits.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import type { Session } from '../solver/session.js';
import type { SearchRecord } from './record.js';

export interface Search extends Pick<Session, 'ledger' | 'options' | 'solver'> {
  question: PenultQuestion;
  record: SearchRecord;
  /** This engine's turns. Long work goes to `budget.run`, which pauses it between them. */
  budget: Budget;
  /** Fires when the search is over or stopped, or when this engine can add nothing more. */
  signal: AbortSignal;
  /** Says what the engine is doing. The best board and the bounds are added. */
  report(progress: Progress): void;
}

/** Works on the question, and reports to the record. It returns when it has no more to give: at once, if it cannot take the question. */
export type Engine = (search: Search) => Promise<void>;

/** `record.openValues()` as it was at the start of the turn, in memory that the engine's thread can read. */
export function sharedOpenValues({ record, budget }: Search, known = () => record.stated()): Float64Array {
  const shared = new Float64Array(new SharedArrayBuffer(16));
  budget.onTurn = () => shared.set(record.openValues(known()));
  budget.onTurn();
  return shared;
}
