import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGraphs } from '../../../../src/io/readers/graphs/read.js';
import { InputError } from '../../../../src/trusted/base/errors.js';

const graphs = fc.integer({ min: 2, max: 20 }).chain((size) => {
  const pairs = [...Array(size).keys()].flatMap((v) => [...Array(v).keys()].map((u) => [u, v]));
  return fc.subarray(pairs, { minLength: 1 }).map((edges) => ({ size, pairs, edges }));
});

const characters = (bits: string, pad: string) =>
  (bits.match(/.{1,6}/g) ?? [])
    .map((six) => String.fromCharCode(63 + Number.parseInt(six.padEnd(6, pad), 2)))
    .join('');

const writers = {
  graph6: ({ size, pairs, edges }) =>
    String.fromCharCode(63 + size) + characters(pairs.map((pair) => +edges.includes(pair)).join(''), '0'),
  sparse6: ({ size, edges }) => {
    const field = (v) => v.toString(2).padStart((size - 1).toString(2).length, '0');
    // Jumping to the last vertex first makes the padding harmless.
    const jumps = edges.map(([u, v], i) => `${v === edges[i - 1]?.[1] ? '' : `0${field(v)}`}0${field(u)}`);
    const last = edges.at(-1)[1] === size - 1 ? '' : `0${field(size - 1)}`;
    return `:${String.fromCharCode(63 + size)}${characters(jumps.join('') + last, '1')}`;
  },
  dimacs: ({ size, edges }) =>
    `p edge ${size} ${edges.length}\n${edges.map(([u, v]) => `e ${u + 1} ${v + 1}\n`).join('')}`,
  ...Object.fromEntries(
    [' ', ',', ', ', ';', '\t'].map((mark) => [
      `list${mark}`,
      ({ edges }) => edges.map(([u, v]) => `v${u}${mark}v${v}\r\n`).join(''),
    ]),
  ),
};
const formats = fc.constantFrom(...Object.keys(writers));

test('every format gives back the edges that were written', () => {
  fc.assert(
    fc.property(graphs, (graph) => {
      for (const [format, write] of Object.entries(writers)) {
        const [{ edges }] = readGraphs(write(graph));
        const number = (name) => Number(name.replace('v', '')) - (format === 'dimacs' ? 1 : 0);
        expect(edges.map((edge) => edge.map(number))).toEqual(graph.edges);
      }
    }),
  );
});

test('damaged files give a simple graph or an InputError', () => {
  const damage = fc.string({ unit: fc.constantFrom(...'~?:&"(){}#,;\t \n-019pe\u00e9'), maxLength: 6 });
  fc.assert(
    fc.property(graphs, formats, fc.nat(), fc.nat(3), damage, (graph, format, at, cut, insert) => {
      const text = writers[format](graph);
      const from = at % text.length;
      let read = [];
      try {
        read = [...readGraphs(text.slice(0, from) + insert + text.slice(from + cut))];
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      for (const { vertices, edges } of read) {
        expect(new Set(vertices).size).toBe(vertices.length);
        expect(edges.every(([u, v]) => u !== v && vertices.includes(u) && vertices.includes(v))).toBe(true);
      }
    }),
  );
});
