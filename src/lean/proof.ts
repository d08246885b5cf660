// An LRAT proof as Lean's checker wants it: text, with its lemmas numbered one after another. Lean holds a whole proof
// in memory, so the lemmas that the empty clause does not rest on are left out, and each other goes after its last use.

import { appendFileSync } from 'node:fs';
import { writing } from '../io/write.js';
import { InputError } from '../trusted/base/errors.js';
import { fileChunks } from '../trusted/base/files.js';
import { threadTask } from '../trusted/base/threads.js';
import { LratReader, type Numbers } from '../trusted/proofs/lrat-reader.js';

export interface Rewriting {
  /** A proof that has been checked. */
  from: string;
  to: string;
  /** The new number of each clause of the proof's formula, and of each variable, both from index 1. */
  clauses: number[];
  variables: number[];
  /** How many clauses the new formula has. */
  count: number;
}

export interface Lemma {
  literals: Int32Array;
  /** Clauses of the new formula, or `count` plus a lemma's place from 1. */
  hints: Int32Array;
}

export function readLemmas({ from, clauses, variables, count }: Omit<Rewriting, 'to'>): Lemma[] {
  const unfit = (): never => {
    const cause = 'the Lean library does not cover a proof with RAT steps or variables of its own';
    throw new InputError(cause, { file: from });
  };
  const copy = ({ values, length }: Numbers): Int32Array => values.slice(0, length);
  const chunks = fileChunks(from);
  const [reader, lemmas, numbers]: [LratReader, Lemma[], number[]] = [
    new LratReader(chunks),
    [],
    [...clauses],
  ];
  try {
    for (let step = reader.next(); step !== 'end'; step = reader.next()) {
      if (step === 'deletion') continue;
      const literals = copy(reader.literals).map((l) => Math.sign(l) * (variables[Math.abs(l)] ?? unfit()));
      lemmas.push({ literals, hints: copy(reader.ids).map((id) => numbers[id] ?? unfit()) });
      numbers[reader.id] = count + lemmas.length;
      if (literals.length === 0) break;
    }
  } finally {
    chunks.return(undefined);
  }
  return lemmas;
}

const CHARACTERS_PER_WRITE = 1 << 22;

export function rewriteProof(rewriting: Rewriting): void {
  const { to, count } = rewriting;
  const lemmas = readLemmas(rewriting);
  const last = count + lemmas.length;
  const lastUse = new Int32Array(last + 1).fill(last, last);
  for (let id = last; id > count; id--) {
    if (lastUse[id]) for (const hint of lemmas[id - count - 1].hints) lastUse[hint] ||= id;
  }
  const numbers = Int32Array.from(lastUse.keys());
  let [next, text] = [count, ''];
  lemmas.forEach(({ literals, hints }, i) => {
    const id = count + i + 1;
    if (!lastUse[id]) return;
    numbers[id] = ++next;
    const spelled = (ids: Int32Array): string => [...ids.map((each) => numbers[each]), 0].join(' ');
    const spent = hints.filter((hint) => lastUse[hint] === id);
    text += `${next} ${[...literals, 0].join(' ')} ${spelled(hints)}\n`;
    if (spent.length > 0 && id < last) text += `${next} d ${spelled(spent)}\n`;
    if (text.length < CHARACTERS_PER_WRITE && id < last) return;
    writing(to, () => appendFileSync(to, text));
    text = '';
  });
}

export const rewriteProofTask = threadTask(import.meta.url, rewriteProof);
