// The sweep's part in a search for `min`, `max`, `find` or `sizes`, on a thread of its own.

import { budgetedTask, type Spend } from '../../solve/problem/budget.js';
import { MOST_WEIGHT } from '../../solve/sweep/paths.js';
import type { Board } from '../../trusted/base/board.js';
import { allowedTokens } from '../../trusted/placement/question.js';
import { suitsTable, workPerState } from './choice.js';
import { aimsOf, type Finding, type Job, passesFor } from './passes.js';
import { SweptPenults } from './penults.js';
import { arrange } from './plan.js';
import { rankingWeights, spreadOf } from './ranking.js';
import { diagramOf } from './tasks.js';

async function search(job: Job, report: (finding: Finding) => void, spend: Spend): Promise<void> {
  const { question, bytes, forced } = job;
  const { score } = question;
  // A diagram finds the boards with any number of tokens, unless a score takes the place of that number.
  const arrangement = arrange(question, { tokens: score && allowedTokens(question) });
  const ranking = score && rankingWeights({ ...question, score });
  const usesTable = suitsTable(arrangement, question, forced) && spreadOf(ranking ?? []) <= MOST_WEIGHT;
  const { roads } = arrangement.model;
  const cost = workPerState(arrangement);
  /** The states that the table has moved, less those of the passes. */
  let lead = 0;
  const onWork = (states: number): void => {
    lead -= states;
    spend(cost * states);
  };
  const aims = aimsOf(question, arrangement);

  // Roads have no prices, so passes are only their last resort. Otherwise the first passes and the table share the work.
  const first = roads ? undefined : await passesFor(job, aims[0], { report, spend, onWork });
  if (usesTable) {
    const swept = diagramOf(arrangement, bytes, report, (states) => {
      spend(cost * states);
      for (lead += states; lead > 0 && first?.next().done === false; );
    });
    if (swept) return report({ answer: answerFrom(new SweptPenults(question, swept), ranking) });
  }
  for (const aim of roads && !forced ? [] : aims) {
    const passes = (aim === aims[0] && first) || (await passesFor(job, aim, { report, spend, onWork }));
    while (!passes.next().done);
  }
}

/** A board for each token count of the whole answer, or the one with the best score. */
function answerFrom(penults: SweptPenults, ranking?: number[]): Board[] {
  if (ranking) return penults.lightest(ranking);
  const boards: Board[] = [];
  for (const tokens of penults.sizes()) {
    boards.push(penults.boardWith(tokens));
    if (penults.question.command !== 'sizes') break;
  }
  return boards;
}

export const searchTask = budgetedTask(import.meta.url, search);
