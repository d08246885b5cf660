import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardPicture, gridFor } from '../../../src/io/pictures/board.js';
import { bySprings } from '../../../src/io/pictures/graph-layout.js';
import { PALETTE } from '../../../src/io/pictures/picture.js';
import { geometryOf } from '../../../src/trusted/boards/geometry.js';
import { boardSizeOf } from '../../../src/trusted/boards/size.js';
import { placementGame } from '../../../src/trusted/placement/games.js';
import { runs } from '../../arbitrary.js';
import { bitsIn, boardFor, upTo } from '../../boards.js';
import { boardQuestions } from '../../penults/questions.js';

const pointsIn = (shape) => shape.points ?? [shape.centre ?? shape.at];
const apart = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
const gridOn = (size) => gridFor(placementGame('subsets', geometryOf(boardSizeOf(size))));

test('on every board, each token is drawn once, inside the picture', () => {
  const sizes = boardQuestions(16).map(({ query }) => query.size);
  const check = (size, bits) => {
    const board = boardFor(size);
    const [empty, drawn] = [0, bits & board.full].map((mask) =>
      boardPicture('subsets', board.text(mask), { size }),
    );
    const inked = ({ shapes }) =>
      shapes.filter((shape) => shape.kind !== 'text' && (shape.fill ?? shape.stroke) === PALETTE.ink).length;
    expect(inked(drawn) - inked(empty)).toBe(bitsIn(bits & board.full));
    const isInside = ([x, y]) => x > -1e-9 && y > -1e-9 && x < drawn.width + 1e-9 && y < drawn.height + 1e-9;
    expect(drawn.shapes.flatMap(pointsIn).every(isInside)).toBe(true);
  };
  fc.assert(fc.property(sizes, fc.nat(2 ** 16), check), runs(100));
});

test.each(['hexagon:3', 'triangle:4', { mask: ['.#.', '...'] }])(
  'on %j, cells touch exactly when they are neighbours',
  (size) => {
    const [{ cells, adjacent }, grid] = [boardFor(size), gridOn(size)];
    for (const one of cells)
      for (const other of cells.filter((each) => each !== one))
        expect(apart(grid.centre(one.at), grid.centre(other.at)) < 1.01).toBe(adjacent(one, other));
  },
);

test('a road round a cylinder leaves at one side and comes in at the other', () => {
  const { shapes } = boardPicture('tak', ['X...', 'X..X', '...X'], { size: 'cylinder:3x4' });
  const road = shapes.filter(({ stroke }) => stroke === PALETTE.red).map(pointsIn);
  expect(road.map((points) => points.map(([x]) => Math.round(10 * x)))).toEqual([
    [7, 7, 2],
    [42, 37, 37],
  ]);
});

test('no edge of the Petersen graph passes through a vertex', () => {
  const edges = upTo(5).flatMap((v) => [
    [v, (v + 1) % 5],
    [v, v + 5],
    [v + 5, ((v + 2) % 5) + 5],
  ]);
  const points = bySprings(10, edges);
  for (const [u, v] of edges) {
    const along = upTo(21).map((i) => points[u].map((at, axis) => at + ((points[v][axis] - at) * i) / 20));
    for (const other of points.filter((_, w) => w !== u && w !== v))
      expect(Math.min(...along.map((point) => apart(point, other)))).toBeGreaterThan(0.45);
  }
});

test('a position that does not fit its board is refused', () => {
  expect(() => boardPicture('subsets', ['X.', '..'], { size: 'hexagon:2' })).toThrow('does not fit');
  expect(() => boardPicture('tak', ['X#', '..'])).toThrow('cell [0, 1]');
});
