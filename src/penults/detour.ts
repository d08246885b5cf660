// A search that is not going to finish has nothing to show for the time spent on its last refutation. So it breaks off once,
// to look for better boards and to refute the values that are easy to refute.

import type { Ledger } from '../solve/ledger/ledger.js';
import type { BoardProblem, Method } from '../solve/method.js';
import type { Decision } from '../solve/problem/problem.js';
import { deadline } from '../trusted/base/limits.js';
import type { Asked } from '../trusted/placement/stages.js';
import type { Findings } from './findings.js';
import type { LocalSearch } from './local/search.js';
import { penultProblem } from './problem.js';
import type { Session } from './session.js';

export interface DetourSetting {
  session: Pick<Session, 'ledger' | 'method' | 'subjectOf'>;
  findings: Findings;
  /** Null if there is none for the question. */
  local: LocalSearch | null;
  threads: number;
  /** In seconds from now, when to break off and for how long. */
  start: number;
  length: number;
  announce(task: string): void;
}

/** With one thread, the bound's part of the time. */
const BOUND_SHARE = 1 / 3;
/** The bound moves in longer strides while a refutation takes less than this many seconds. */
const QUICK = 0.5;

/** The method, but that it breaks off for the detour and then goes on where it was. */
export function withDetour(setting: DetourSetting): Method {
  const { findings, threads } = setting;
  const { method, ledger } = setting.session;
  let pause: AbortSignal | undefined = deadline({ timeLimit: setting.start });
  const decide = async <W>(problem: BoardProblem<W>): Promise<Decision<W>> => {
    const decision = await method.decide(problem, pause);
    if (decision.status !== 'undecided' || method.signal.aborted || !pause?.aborted) return decision;
    pause = undefined;
    await takeDetour(setting);
    // With one thread, a search that finishes must give the same board in every run. A detour's best board depends on the
    // clock, but the first one that leaves nothing to refute does not.
    const { witnesses, open } = findings.known(findings.countedOut, []);
    const isAnswered = open.length === 0 && witnesses.length === 1;
    if (threads === 1 && !isAnswered) return method.decide(problem);
    const [from, to] = findings.measure.rangeOf(problem.subject as Asked);
    for (const board of findings.aside.values()) findings.admit(board);
    pruneLedger(ledger, findings);
    const [, board] = [...findings.aside].find(([value]) => from <= value && value <= to) ?? [];
    return board ? { status: 'found', witness: board as W } : method.decide(problem);
  };
  return { ...method, decide };
}

async function takeDetour(setting: DetourSetting): Promise<void> {
  const { session, findings, local, threads, length, announce } = setting;
  const { extreme } = findings.measure;
  const settled = new AbortController();
  const end = deadline({
    signal: AbortSignal.any([session.method.signal, settled.signal]),
    timeLimit: length,
  });
  const update = (): void => {
    announce('narrowing the bounds');
    // Once the solver has come within one value of an optimum, the rest is the search's own question.
    if (findings.openValues() <= (extreme && findings.refuted.length > 0 ? 1 : 0)) settled.abort();
  };
  const look = async (): Promise<void> => {
    for await (const board of local?.boards(Infinity, end) ?? []) {
      if (findings.admit(board, findings.aside)) update();
      if (!findings.isOpen()) return;
    }
  };
  update();
  const isShared = threads === 1 && local !== null;
  const bounding = tighten(
    setting,
    isShared ? deadline({ signal: end, timeLimit: length * BOUND_SHARE }) : end,
    update,
  );
  try {
    await Promise.all([bounding, isShared ? bounding.then(look) : look()]);
  } finally {
    settled.abort();
  }
}

/** Refutes longer and longer ranges from the end that is asked about. Only the longest stays in the ledger. */
async function tighten(setting: DetourSetting, end: AbortSignal, update: () => void): Promise<void> {
  const { findings } = setting;
  const { method, ledger, subjectOf } = setting.session;
  const { extreme, allowed, asking, rangeOf } = findings.measure;
  for (let stride = 1, seconds = 0; extreme && !end.aborted; ) {
    const open = findings.known().open.map(rangeOf);
    const [from, to] = (extreme === 'min' ? open[0] : open.at(-1)) ?? [0, 0];
    stride = Math.min(stride, to - from);
    if (stride === 0) return;
    const asked = asking(extreme === 'min' ? [allowed[0], from + stride - 1] : [to - stride + 1, allowed[1]]);
    const problem = { ...penultProblem(findings.question, subjectOf(asked)), depth: 0 };
    // A stride too long may cost more than all the time there is.
    const signal = stride > 1 ? deadline({ signal: end, timeLimit: 4 * (seconds + QUICK) }) : end;
    const began = performance.now();
    const decision = await method.decide(problem, signal);
    if (decision.status === 'none') {
      seconds = (performance.now() - began) / 1000;
      findings.refuted.push(asked);
      pruneLedger(ledger, findings);
    } else ledger.discard(({ name }) => name === problem.name);
    if (decision.status === 'found') findings.admit(decision.witness, findings.aside);
    stride = decision.status === 'none' && seconds < 4 * QUICK ? 2 * stride : Math.ceil(stride / 4);
    ledger.save();
    update();
  }
}

/** Leaves the ledger with no formula that has a known model, and none that a longer refutation covers. */
export function pruneLedger(ledger: Ledger, { aside, refuted, measure }: Findings): void {
  ledger.discard(({ subject }) => {
    const [from, to] = measure.rangeOf(subject as Asked);
    const isCovered = refuted
      .map(measure.rangeOf)
      .some(([least, most]) => least <= from && to <= most && to - from < most - least);
    return isCovered || [...aside.keys()].some((value) => from <= value && value <= to);
  });
}
