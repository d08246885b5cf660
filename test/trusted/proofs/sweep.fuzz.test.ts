import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Automaton } from '../../../encodings/automata/automaton.js';
import { modelOf } from '../../../encodings/model.js';
import { proveBound } from '../../../src/solve/sweep-proofs/bound.js';
import { SweepWriter } from '../../../src/solve/sweep-proofs/writer.js';
import { Rejection } from '../../../src/trusted/base/errors.js';
import { questionOf } from '../../../src/trusted/placement/query.js';
import { checkAbsence, checkCounts, reversed } from '../../../src/trusted/proofs/sweep.js';
import { mutants, runs } from '../../arbitrary.js';
import { scratch } from '../../cli.js';
import { questions } from '../../penults/questions.js';
import { readings, storedProof } from '../../sweep-proofs.js';

const writerOf = (file: string) => new SweepWriter(file, Infinity, () => {});
const shows = fc.constantFrom('bound', 'two-way bound');

/** The range of objectives whose cost is `most` or less. */
const upTo = (sign: number, most: number) => (sign > 0 ? [-Infinity, most] : [-most, Infinity]);

test('a proof shows the optimum, and no more: in any order, at any prices, and whichever arcs it cuts', () => {
  const file = join(scratch(), 'proof.sweep');
  const cuts = fc.array(fc.nat(5), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(
      questions(3, 9),
      readings,
      shows,
      cuts,
      ({ query, answers, score }, readingOf, shown, dice) => {
        const model = modelOf(questionOf('min', { ...query, score: score.text }));
        const header = { shows: shown, ...readingOf(model), loop: null };
        const costs = answers().map((board) => header.sign * score.value(board));
        const [best, most] =
          costs.length > 0 ? [Math.min(...costs), Math.min(...costs) - 1] : [null, 10 ** 6];
        expect(proveBound(writerOf(file), model, header, most)).toBeGreaterThan(most);
        checkAbsence({ model, range: upTo(header.sign, most), file });
        if (best === null) return;
        const isRefused = () =>
          expect(() => checkAbsence({ model, range: upTo(header.sign, best), file })).toThrow(
            /does not rule out/,
          );
        isRefused();
        expect(proveBound(writerOf(file), model, header, best) + 0).toBe(best + 0);

        const writer = writerOf(file);
        let thrown = 0;
        writer.header(header);
        for (const reading of shown === 'bound' ? [header] : [reversed(header), header])
          Array.from(
            writer.layers(new Automaton(model, reading), reading, () => dice[thrown++ % dice.length] === 0),
          );
        isRefused();
      },
    ),
    runs(40),
  );
});

test('edits of a proof never make it rule out a board that there is', () => {
  const file = join(scratch(), 'proof.sweep');
  for (const [name, range] of [
    ['domination-9', [0, 20]],
    ['sizes-king', [4, 7]],
  ]) {
    const { manifest, proof } = storedProof(name);
    const model = modelOf(manifest.question);
    fc.assert(
      fc.property(fc.oneof(mutants(proof), mutants(proof, '\0\x01\x02\x030123456789-')), (edited) => {
        writeFileSync(file, edited);
        expect(() => checkAbsence({ model, range, file })).toThrow(Rejection);
      }),
      runs(60),
    );
  }
});

test('edits of a proof never change its counts', () => {
  const file = join(scratch(), 'proof.sweep');
  const model = modelOf(questionOf('count', { game: 'tak', size: [3, 6] }));
  const order = [...Array(18).keys()].map((place) => (place % 3) * 6 + Math.floor(place / 3));
  const header = { shows: 'counts', order, line: 3, loop: [1, 4], sign: 1, scale: 1, prices: [] };
  const writer = writerOf(file);
  writer.header(header);
  Array.from(writer.layers(new Automaton(model, header), header));
  const counts = checkCounts({ models: [model], file });
  fc.assert(
    fc.property(mutants(readFileSync(file), '\0\x01\x02\x030123456789'), (edited) => {
      writeFileSync(file, edited);
      let shown: unknown;
      try {
        shown = checkCounts({ models: [model], file });
      } catch (error) {
        shown = error;
      }
      if (!(shown instanceof Rejection)) expect(shown).toEqual(counts);
    }),
    runs(200),
  );
});
