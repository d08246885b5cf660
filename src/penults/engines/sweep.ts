// The sweep. Priced passes give boards and bounds as they go. A table of all the moves gives the whole answer at its end,
// and is much the faster on a strip, whose lines repeat.

import { AUTOMATON } from '../../../encodings/automata/automaton.js';
import { isComplete } from '../../trusted/certificate/manifest.js';
import { type Engine, type Search, sharedOpenValues } from '../record/engine.js';
import { uncovered } from '../record/record.js';
import { subjectName } from '../solver/problem.js';
import { sweepBytes, usualBytes } from '../sweep/choice.js';
import type { Finding } from '../sweep/passes.js';
import { outgrown } from '../sweep/penults.js';
import { searchTask } from '../sweep/search.js';

/** With more cells than this in all its winning sets, a question's model takes seconds to build and is far too wide. */
const MOST_TERMS = 2 ** 18;

export const engine: Engine = async (search) => {
  const { question, record, options, budget, signal, report } = search;
  const [{ game }, forced] = [record, options.method === 'sweep'];
  const bytes = forced ? sweepBytes(options) : usualBytes(options);
  if (
    !forced &&
    game.kind === 'sets' &&
    game.quotas.reduce((terms, { cells }) => terms + cells.length, 0) > MOST_TERMS
  )
    return;
  const onReport = (finding: Finding): void => {
    if ('task' in finding) report(finding);
    else if ('better' in finding) record.addBoard(finding.better);
    else if ('values' in finding) record.ruleOutBeyond(finding.values, 'sweep');
    else record.addAnswer(finding.answer, 'sweep');
    if (!('task' in finding)) keepInCheckpoint(search);
  };
  const open = sharedOpenValues(search, () => record.settled());
  await budget.run(searchTask, { question, open, bytes, forced }, { signal, onReport });
  if (forced && !signal.aborted && record.stated().open.length > 0)
    report({ task: 'giving up', notice: outgrown(bytes).message });
};

/** A later run then takes the checkpoint's word for what the sweep has ruled out, as it does for a solver's refutations. */
function keepInCheckpoint({ record, ledger }: Search): void {
  if (!ledger.isSaved || ledger.certifying) return;
  for (const { range, basis } of uncovered(record.decisiveFacts())) {
    const name = subjectName(range);
    if (basis !== 'sweep' || ledger.refutations.some((each) => each.name === name && isComplete(each)))
      continue;
    const subject = { ...range, symmetryBreaking: false };
    ledger.refutations.push({ kind: 'sweep', name, encoding: AUTOMATON, subject, file: null });
  }
  ledger.save();
}
