// Every kind of board, and every kind of rules on it, straight from the guide. This shares nothing with the source.
// A position is a bit mask of the board's cells, in reading order.

export const upTo = (n: number) => [...Array(n).keys()];
const tuples = (lists: number[][]) =>
  lists.reduce((all, list) => all.flatMap((some) => list.map((each) => [...some, each])), [[]] as number[][]);
const gcd = (a: number, b: number) => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const norm = (vector: number[]) => vector.reduce((sum, each) => sum + Math.abs(each), 0);
const minus = (p: number[], q: number[]) => p.map((each, i) => each - q[i]);

const PIECES = {
  king: (a, b) => Math.max(a, b) === 1,
  knight: (a, b) => a + b === 3 && a > 0 && b > 0,
  rook: (a, b) => !a || !b,
  bishop: (a, b) => a === b,
  queen: (a, b) => !a || !b || a === b,
};

/** The vertices are 0 to `order` - 1. */
export function graphFor(graph) {
  if (typeof graph !== 'string') {
    const names = [...new Set([...(graph.vertices ?? []), ...graph.edges.flat()])];
    return { order: names.length, edges: graph.edges.map((edge) => edge.map((name) => names.indexOf(name))) };
  }
  const [kind, order] = [graph.split(':')[0], Number(graph.split(':')[1])];
  const edges = {
    path: upTo(order - 1).map((v) => [v, v + 1]),
    cycle: upTo(order).map((v) => [v, (v + 1) % order]),
    complete: tuples([upTo(order), upTo(order)]).filter(([u, v]) => u < v),
  }[kind];
  return { order, edges };
}

/** Where a point of a box of up to six dimensions is written. */
function written(point: number[], sides: number[]) {
  const [[u, v, w, x, y, z], [, , c, d, e, f]] = [point, sides].map((list, i) => [
    ...Array(6 - list.length).fill(i),
    ...list,
  ]);
  return [u * (c * (e + 1) + 1) + w * (e + 1) + y, v * (d * (f + 1) + 1) + x * (f + 1) + z];
}

/** Each cell is written `at` a row and column, and has a `point`, a `vertex` or two `ends`. */
function layout(size) {
  const named = typeof size === 'string' ? size : '';
  const ofEdges = size.edges ?? (named.startsWith('edges:') && named.slice(6));
  if (ofEdges) {
    const { order, edges } = graphFor(ofEdges);
    const isMatrix = named.includes('complete');
    const cells = edges.map((ends, i) => ({ at: isMatrix ? ends : [0, i], ends }));
    const adjacent = (a, b) => a.ends.some((end) => b.ends.includes(end));
    return { kind: 'edges', order, cells, adjacent, extent: isMatrix ? [order, order] : [1, edges.length] };
  }
  if (size.graph || /^(path|cycle|complete)/.test(named)) {
    const { order, edges } = graphFor(size.graph ?? size);
    const adjacent = (a, b) => edges.some((edge) => edge.includes(a.vertex) && edge.includes(b.vertex));
    return {
      kind: 'graph',
      cells: upTo(order).map((vertex) => ({ at: [0, vertex], vertex })),
      adjacent,
      extent: [1, order],
    };
  }
  const kind = size.mask ? 'mask' : (/^[a-z]+/.exec(named)?.[0] ?? 'box');
  const numbers = size.mask
    ? [size.mask.length, size.mask[0].length]
    : named
      ? named.match(/\d+/g).map(Number)
      : size;
  const [n] = numbers;
  const sides = kind === 'hexagon' ? [2 * n - 1, 2 * n - 1] : numbers.length === 1 ? [n, n] : numbers;
  const joined = sides.map((_, axis) => kind === 'torus' || (kind === 'cylinder' && axis === 1));
  const hexagonal = kind === 'triangle' || kind === 'hexagon';
  const steps = ([r, c]) => (Math.abs(r) + Math.abs(c) + Math.abs(r + c)) / 2;
  const isCell = {
    mask: ([r, c]) => size.mask[r][c] === '.',
    triangle: ([r, c]) => c >= n - 1 - r,
    hexagon: (point) => steps(minus(point, [n - 1, n - 1])) < n,
  }[kind];
  const apart = (a, b) =>
    minus(a.point, b.point).map((d, i) => Math.min(Math.abs(d), joined[i] ? sides[i] - Math.abs(d) : 99));
  return {
    kind,
    sides,
    joined,
    hexagonal,
    extent: written(
      sides.map((side) => side - 1),
      sides,
    ).map((last) => last + 1),
    cells: tuples(sides.map(upTo))
      .filter(isCell ?? Boolean)
      .map((point) => ({ at: written(point, sides), point })),
    adjacent: (a, b) =>
      hexagonal
        ? steps(minus(a.point, b.point)) === 1
        : (PIECES[kind]?.(...apart(a, b)) ?? norm(apart(a, b)) === 1),
  };
}

export function boardFor(size, wrap?: string) {
  const board = layout(wrap ? `${wrap}:${size.join('x')}` : size);
  const cells = board.cells.sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]);
  const where = (test) => cells.reduce((mask, cell, i) => (test(cell) ? mask | (1 << i) : mask), 0);
  const numbers = new Map(cells.map(({ point }, i) => [String(point), i]));
  const [rows, columns] = board.extent;
  const sheet = upTo(rows).map((r) =>
    upTo(columns).map((c) => cells.findIndex(({ at }) => at[0] === r && at[1] === c)),
  );
  return {
    ...board,
    rows,
    columns,
    where,
    full: where(Boolean),
    around: cells.map((one) => where((other) => other !== one && board.adjacent(one, other))),
    isPlane: board.sides?.length === 2,
    /** The bit of the cell at a point, which may have gone round the board. 0 if there is none. */
    bit(point: number[]) {
      const i = numbers.get(
        String(point.map((at, k) => (board.joined[k] ? (at + 600 * board.sides[k]) % board.sides[k] : at))),
      );
      return i === undefined ? 0 : 1 << i;
    },
    text: (mask: number) =>
      sheet.map((row) => row.map((i) => (i < 0 ? '#' : (mask >> i) & 1 ? 'X' : '.')).join('')),
    maskOf: (text: readonly string[]) => where(({ at: [r, c] }) => text[r][c] === 'X'),
  };
}

export const bitsIn = (mask: number) => mask.toString(2).replaceAll('0', '').length;

/** The cells of `within` that can be reached from `from` without leaving it. */
export function reached(around: number[], from: number, within: number) {
  const grown = around.reduce(
    (all, near, i) => ((all >> i) & 1 ? all | (near & within) : all),
    from & within,
  );
  return grown === from ? from : reached(around, grown, within);
}

const union = (bits: number[]) => bits.reduce((all, bit) => all | bit, 0);
const ifWhole = (bits: number[]) => (bitsIn(union(bits)) === bits.length ? [union(bits)] : []);

function shapesOn(board, { shapes = [], scale, turn = true }) {
  const units = shapes.length > 0 ? tuples(board.sides.map(() => [-1, 0, 1])) : [];
  const isStep = (v) => norm(v) === 1 || (board.hexagonal && norm(v) === 2 && v[0] === -v[1]);
  const frames = units.filter(isStep).flatMap((down) =>
    units
      .filter(isStep)
      .filter((right) =>
        board.hexagonal ? isStep(minus(down, right)) : down.every((d, i) => !d || !right[i]),
      )
      .filter((right) => turn || (down.at(-2) === 1 && right.at(-1) === 1 && norm(down) + norm(right) === 2))
      .map((right) => [down, right]),
  );
  return shapes.flatMap((shape) => {
    const rows = shape.split('/');
    const marks = rows.flatMap((row, r) => [...row].flatMap((mark, c) => (mark === 'X' ? [[r, c]] : [])));
    const spread = (count, step) =>
      tuples([[0], ...Array(count - 1).fill(upTo(board.sides[step.findIndex(Boolean)]))]).filter((list) =>
        list.every((at, i) => i === 0 || at > list[i - 1]),
      );
    return frames.flatMap(([down, right]) => {
      const spacings =
        scale === 'free'
          ? tuples([spread(rows.length, down), spread(rows[0].length, right)])
          : upTo(scale ? 12 : 1).map((k) => Array(2).fill(upTo(9).map((i) => i * (k + 1))));
      return spacings.flatMap(([ys, xs]) =>
        tuples(
          board.sides.map((side) =>
            upTo(board.hexagonal ? side + 8 : side).map((at) => (board.hexagonal ? at - 4 : at)),
          ),
        ).flatMap((corner) =>
          ifWhole(
            marks.map(([r, c]) => board.bit(corner.map((at, i) => at + ys[r] * down[i] + xs[c] * right[i]))),
          ),
        ),
      );
    });
  });
}

/** The cells a + t·v, for each v of the list. */
const linesOn = (board, directions) =>
  directions.flatMap((v) =>
    board.cells.map(({ point }) =>
      union(upTo(25).map((t) => board.bit(point.map((at, i) => at + (t - 12) * v[i])))),
    ),
  );

function copiesOn(board, graph) {
  const { order, edges } = graphFor(graph);
  return tuples(Array(order).fill(upTo(board.order)))
    .filter((places) => new Set(places).size === order)
    .flatMap((places) =>
      ifWhole(edges.map((edge) => board.where(({ ends }) => edge.every((v) => ends.includes(places[v]))))),
    );
}

const ROADS = {
  tak: [
    [0, 1],
    [1, 0],
  ],
  'tak-hex': [
    [0, 1],
    [1, 0],
    [1, -1],
  ],
  'tak-king': [
    [0, 1],
    [1, 0],
    [1, -1],
    [1, 1],
  ],
};

/** Whether the cells played hold a road or a winning set, and the neighbours that conditions go by. */
export function playOn(board, game): { wins(mask: number): boolean; around: number[] } {
  const steps = ROADS[game] ?? game.steps;
  if (steps) {
    const around = board.cells.map(
      ({ point: [r, c] }, i) =>
        union(steps.flatMap(([a, b]) => [board.bit([r + a, c + b]), board.bit([r - a, c - b])])) & ~(1 << i),
    );
    const ways = [0, 1].filter(
      (axis) => !board.joined[axis] && game.sides !== ['left-right', 'top-bottom'][axis],
    );
    const side = (axis, at) => board.where(({ point }) => point[axis] === at);
    const ends = ways.map((axis) => [side(axis, 0), side(axis, board.sides[axis] - 1)]);
    return { around, wins: (mask) => ends.some(([from, to]) => reached(around, from & mask, mask) & to) };
  }
  const sets = [
    ...(game.winningSets ?? []).map((set) =>
      board.where(({ at }) => set.some((cell) => String(cell) === String(at))),
    ),
    ...shapesOn(board, game),
    ...(game.subgraphs ?? []).flatMap((graph) => copiesOn(board, graph)),
  ];
  if (/tic/.test(game)) {
    const flat = boardFor(board.sides.join('x'));
    const directions = tuples(board.sides.map(() => [-1, 0, 1])).filter(
      (v) => norm(v) === 1 || (norm(v) > 1 && game === 'tic-diagonals'),
    );
    for (const v of directions) {
      const lines = linesOn(flat, [v]).filter((line) => bitsIn(line) === board.sides[v.findIndex(Boolean)]);
      sets.push(...lines.map((line) => board.where(({ point }) => flat.bit(point) & line)).filter(Boolean));
    }
  }
  const slopes = game.collinear
    ? tuples(board.sides.map((side) => upTo(2 * side + 1).map((at) => at - side)))
    : [];
  const lines = [
    ...new Set(
      linesOn(
        board,
        slopes.filter((v) => v.reduce(gcd) === 1),
      ),
    ),
  ];
  const all = [...new Set(sets)];
  return {
    around: board.around,
    wins: (mask) =>
      all.some((set) => (mask & set) === set) || lines.some((line) => bitsIn(mask & line) >= game.collinear),
  };
}

/** The masks of the tokens in every position of the class. */
export function positionsOf(board, game, wanted = game === 'subsets' ? 'any' : 'penult') {
  const masks = upTo(board.full + 1);
  const won = masks.map(playOn(board, game).wins);
  const moves = (mask) =>
    upTo(board.cells.length)
      .map((i) => mask | (1 << i))
      .filter((next) => next !== mask);
  const terminal = (mask) => won[mask] || mask === board.full;
  const ult = (mask) => !terminal(mask) && moves(mask).some(terminal);
  const isIn = {
    any: () => true,
    terminal,
    ult,
    penult: (mask) => !terminal(mask) && moves(mask).every(ult),
    live: (mask) => !won[mask],
    saturated: (mask) => !won[mask] && moves(mask).every((next) => won[next]),
  }[wanted];
  return masks
    .filter(isIn)
    .map((mask) => (game === 'dual-tic' ? board.full ^ mask : mask))
    .sort((a, b) => a - b);
}
