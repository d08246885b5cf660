import { expect, test } from 'vitest';
import { componentsOf } from '../../../src/impartial/kayles/components.js';
import { Hardness } from '../../../src/impartial/kayles/hardness.js';
import { namedGraph } from '../../../src/trusted/base/graph.js';

const hardness = (name: string) => new Hardness(100, 200).of(componentsOf(namedGraph(name))[0].shape);

test.each([
  [1, 5],
  [4, 8],
  [3, 11],
  [8, 8],
])('on a %ix%i grid it counts the ordered pairs within six steps', (rows, columns) => {
  const cells = Array.from({ length: rows * columns }, (_, i) => [Math.floor(i / columns), i % columns]);
  const near = cells.flatMap(([r, c]) => cells.filter(([s, d]) => Math.abs(r - s) + Math.abs(c - d) <= 6));
  expect(hardness(`grid:${rows}x${columns}`)).toBe(near.length);
});

test('a ring is harder than a path, and a square than a strip', () => {
  expect(hardness('cycle:20')).toBeGreaterThan(hardness('path:20'));
  expect(hardness('grid:6x6')).toBeGreaterThan(hardness('grid:3x12'));
});
