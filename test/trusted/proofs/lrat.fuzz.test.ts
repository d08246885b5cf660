import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eachClause } from '../../../encodings/formula/cnf.js';
import { solve } from '../../../src/solve/sat/cadical-wasm.js';
import { writeDimacs } from '../../../src/solve/sat/dimacs.js';
import { InputError, Rejection } from '../../../src/trusted/base/errors.js';
import { ClauseStore } from '../../../src/trusted/proofs/clause-store.js';
import { readDimacs } from '../../../src/trusted/proofs/dimacs.js';
import { checkLrat } from '../../../src/trusted/proofs/lrat.js';
import { mutants, runs } from '../../arbitrary.js';
import { scratch } from '../../cli.js';
import { clausesOf, pigeons } from '../../models.js';

test('no proof, altered or not, refutes the pigeons once a clause is weakened', async () => {
  const [clauses, file] = [pigeons(4), join(scratch(), 'proof')];
  await solve({ clauses, seed: 0, proof: file }, null, () => {});
  const proof = readFileSync(file);
  const list = [...eachClause(clauses)].map((clause) => [...clause]);
  fc.assert(
    fc.property(fc.nat(list.length - 1), fc.oneof(fc.constant(proof), mutants(proof)), (weakened, bytes) => {
      const satisfiable = clausesOf(list.map((clause, i) => (i === weakened ? [...clause, 21] : clause)));
      expect(() => checkLrat(satisfiable, [bytes])).toThrow(Rejection);
    }),
    runs(500),
  );
});

test('random steps, each kept if it is accepted, never refute a satisfiable formula', () => {
  const literal = fc.constantFrom(1, -1, 2, -2, 3, -3, 4, -4);
  const formula = fc.array(fc.array(fc.constantFrom(1, -1, 2, -2, 3, -3), { minLength: 1, maxLength: 3 }), {
    minLength: 2,
    maxLength: 6,
  });
  const hint = fc.integer({ min: -9, max: 9 }).filter(Boolean);
  const step = fc.tuple(fc.array(literal, { maxLength: 2 }), fc.array(hint, { maxLength: 3 }), fc.nat(20));
  fc.assert(
    fc.property(formula, fc.array(step, { minLength: 80, maxLength: 80 }), (list, steps) => {
      // The assignment with every variable true satisfies these.
      const clauses = clausesOf(list.map(([first, ...rest]) => [...rest, Math.abs(first)].reverse()));
      let [proof, id] = ['', list.length + 1];
      for (const [literals, hints, deleted] of steps) {
        const longer = `${proof}${[id, ...literals, 0, ...hints, 0].join(' ')}\n`;
        let reason = '';
        try {
          checkLrat(clauses, [Buffer.from(longer)]);
        } catch (error) {
          reason = error instanceof Rejection ? error.message : '';
        }
        expect(reason).not.toBe('');
        if (reason.includes('ends before')) proof = `${longer}${id++} d ${deleted + 1} 0\n`;
      }
    }),
    runs(40),
  );
});

test('the clause store agrees with a map through growth, deletion and compaction', () => {
  const [store, truth] = [new ClauseStore(), new Map<number, number[]>()];
  for (const [i, id] of fc
    .sample(fc.noBias(fc.integer({ min: 1, max: 6000 })), runs(60_000).numRuns)
    .entries()) {
    const clause = truth.get(id);
    const at = store.find(id);
    if (clause) {
      expect(store.arena.subarray(at, at + clause.length + 1).join()).toBe([...clause, 0].join());
      store.delete(id);
      truth.delete(id);
    } else {
      expect(at).toBe(-1);
      truth.set(id, Array(i % 20).fill(i + 1));
      store.add(id, Int32Array.from(truth.get(id) ?? []), i % 20);
    }
  }
});

test('altered DIMACS is refused, or read as its numbers say', () => {
  fc.assert(
    fc.property(mutants(writeDimacs(pigeons(2)), '0123456789 -\npx'), (bytes) => {
      try {
        const numbers = bytes
          .toString()
          .split('\n')
          .filter((line) => !/^\s*(p|c|$)/.test(line))
          .join(' ')
          .trim()
          .split(/\s+/);
        expect([...readDimacs(bytes).literals].join()).toBe(numbers.join());
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    runs(500),
  );
});
