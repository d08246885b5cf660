import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, Rejection } from '../../../src/trusted/base/errors.js';
import { stripShown } from '../../../src/trusted/strips/claim.js';
import { mutants, runs } from '../../arbitrary.js';
import { scratch } from '../../cli.js';
import { pathsIn, storedProof } from '../../sweep-proofs.js';

test.each(['tak-3xn', 'hex-nx3', 'recurrence'])(
  'edits of the evidence of %s never show another claim',
  (name) => {
    const [file, { manifest, proof }] = [join(scratch(), 'proof.sweep'), storedProof(name)];
    const stored = { subject: manifest.refutations[0].subject, witnesses: manifest.witnesses };
    const changed = fc
      .tuple(fc.constantFrom(...pathsIn(stored).slice(1)), fc.integer({ min: -2, max: 2 }), fc.nat(20))
      .map(([path, step, at]) => {
        const evidence = structuredClone(stored);
        const [parent, key] = [path.slice(0, -1).reduce((node, part) => node[part], evidence), path.at(-1)];
        const flipped = (row: string) =>
          row.replace(/./g, (mark, i) =>
            i === at % row.length ? ({ X: '.', '.': 'X' }[mark] ?? '2') : mark,
          );
        if (typeof parent[key] === 'number') parent[key] += step;
        else if (typeof parent[key] === 'string') parent[key] = flipped(parent[key]);
        else if (Array.isArray(parent)) parent.splice(key, 1);
        return [evidence, proof];
      });
    const damaged = mutants(proof, '\0\x01\x02\x030123456789').map((bytes) => [stored, bytes]);
    fc.assert(
      fc.property(fc.oneof(changed, damaged), ([evidence, bytes]) => {
        writeFileSync(file, bytes);
        let claim: unknown;
        try {
          ({ claim } = stripShown({ question: manifest.question, evidence, file }));
        } catch (error) {
          if (error instanceof Rejection || error instanceof InputError) return;
          throw error;
        }
        // A recurrence that starts later is another true claim.
        const { recurrence } = manifest.claim;
        if (!recurrence) expect(claim).toEqual(manifest.claim);
        else expect(claim.recurrence.coefficients).toEqual(recurrence.coefficients);
      }),
      runs(40),
    );
  },
);
