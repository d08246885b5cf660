// Random questions of every kind, each with its answers by brute force. A condition comes as text and as a function of
// the mask of the tokens.

import fc from 'fast-check';
import { sizedGames, symmetriesOf } from '../arbitrary.js';
import { bitsIn, boardFor, playOn, positionsOf, reached, upTo } from '../boards.js';
import { MOTIONS } from '../definition.js';

const plain = { noNullPrototype: true };
const between = (min: number, max: number) => fc.integer({ min, max });
const onlyIf = (isMeant, ...some) => (isMeant ? some : []);
const isSquare = (board) => board.isPlane && !board.hexagonal;

/** Its text, and the mask of its cells. */
function region(board) {
  const { rows, columns } = board;
  const isEnd = (at: number, length: number) => at === 0 || at === length - 1;
  // Each index may count from the far end.
  const indices = (length) => fc.tuple(fc.nat(length - 1), fc.nat(length - 1), fc.nat(3));
  const text = (at, length, isNegative) => (isNegative ? at - length : at);
  return fc
    .tuple(indices(rows), indices(columns), fc.nat(99))
    .map(([[a, b, downSigns], [p, q, acrossSigns], pick]) => {
      const [top, bottom, left, right] = [Math.min(a, b), Math.max(a, b), Math.min(p, q), Math.max(p, q)];
      const [i, k] = [text(top, rows, downSigns & 1), text(bottom, rows, downSigns & 2)];
      const [j, l] = [text(left, columns, acrossSigns & 1), text(right, columns, acrossSigns & 2)];
      const all = [
        ['board', () => true],
        [`cell ${i},${j}`, (r, c) => r === top && c === left],
        ...onlyIf(
          board.isPlane,
          [`row ${i}`, (r) => r === top],
          [`column ${j}`, (_r, c) => c === left],
          [`block ${i}..${k},${j}..${l}`, (r, c) => r >= top && r <= bottom && c >= left && c <= right],
        ),
        ...onlyIf(
          isSquare(board),
          ['diagonal', (r, c) => r === c],
          ['antidiagonal', (r, c) => r + c === columns - 1],
        ),
        ...onlyIf(
          isSquare(board) && !board.joined[1],
          ['border', (r, c) => isEnd(r, rows) || isEnd(c, columns)],
          ['corners', (r, c) => isEnd(r, rows) && isEnd(c, columns)],
        ),
      ]
        .map(([name, has]) => [name, board.where(({ at }) => has(...at))])
        .filter(([, cells]) => cells);
      return all[pick % all.length];
    });
}

const sum = (board) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom(1, 1, 2, -1, -3, 11, 500), region(board)), { maxLength: 2 }),
      fc.nat(4),
    )
    .map(([terms, constant]) => ({
      text: [
        constant,
        ...terms.map(([times, [name]]) => `${times < 0 ? '-' : '+'} ${Math.abs(times)}*${name}`),
      ].join(' '),
      of: (mask: number) =>
        terms.reduce((all, [times, [, cells]]) => all + times * bitsIn(mask & cells), constant),
    }));

const RELATIONS = {
  '<=': (a, b) => a <= b,
  '<': (a, b) => a < b,
  '=': (a, b) => a === b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
};
const relation = fc.constantFrom('<=', ...Object.keys(RELATIONS));

const rowsOf = (marks: string, mostRows = 2, mostColumns = 3) =>
  fc.tuple(between(1, mostRows), between(1, mostColumns)).chain(([rows, columns]) =>
    fc.array(fc.string({ unit: fc.constantFrom(...marks), minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    }),
  );

/** Wherever the rows fit, with only `?` or 0 over a hole, each of their marks with the bit of its cell. */
const placings = (board, rows: string[]) =>
  upTo(board.rows)
    .flatMap((top) => upTo(board.columns).map((left) => [top, left]))
    .filter((corner) =>
      [rows, rows[0]].every(({ length }, i) => board.joined[i] || corner[i] + length <= board.sides[i]),
    )
    .map(([top, left]) =>
      rows.flatMap((row, r) => [...row].map((mark, c) => [mark, board.bit([top + r, left + c])])),
    )
    .filter((marks) => marks.every(([mark, bit]) => bit || '?0'.includes(mark)));

/** Conditions that hold, or not, of the mask of the tokens. `around[i]` is the mask of the neighbours of cell i. */
function condition(board, withNewForms: boolean) {
  const fitting = (marks) =>
    rowsOf(
      marks,
      board.joined?.[0] ? Math.min(2, board.rows) : 2,
      board.joined?.[1] ? Math.min(3, board.columns) : 3,
    );
  const lines = (axis) =>
    upTo(board.extent[axis])
      .map((i) => board.where(({ at }) => at[axis] === i))
      .filter(Boolean);
  const families = [
    fc.constant('neighbourhood'),
    ...onlyIf(board.isPlane, fc.constantFrom('row', 'column'), fitting('0112')),
  ];
  const comparison = fc.tuple(sum(board), relation, sum(board)).map(([left, is, right]) => ({
    text: `${left.text} ${is} ${right.text}`,
    holds: (mask) => RELATIONS[is](left.of(mask), right.of(mask)),
  }));
  const each = fc.tuple(fc.oneof(...families), relation, between(1, 3)).map(([family, is, bound]) => {
    const windows = Array.isArray(family) && placings(board, family);
    return {
      text: `each ${[family].flat().join('/')} ${is} ${bound}`,
      holds: (mask, around) => {
        const amounts = windows
          ? windows.map((marks) =>
              marks.reduce((all, [mark, bit]) => all + (mask & bit ? Number(mark) : 0), 0),
            )
          : (family === 'neighbourhood'
              ? around.map((near, i) => near | (1 << i))
              : lines(family === 'row' ? 0 : 1)
            ).map((cells) => bitsIn(mask & cells));
        return amounts.every((amount) => RELATIONS[is](amount, bound));
      },
    };
  });
  const pattern = fc.tuple(fc.constantFrom('no', 'some'), fitting('XX.?')).map(([form, rows]) => {
    const windows = placings(board, rows);
    const matches = (mask) =>
      windows.some((marks) => marks.every(([mark, bit]) => mark !== (mask & bit ? '.' : 'X')));
    return { text: `${form} ${rows.join('/')}`, holds: (mask) => matches(mask) === (form === 'some') };
  });
  const connected = {
    text: 'connected',
    holds: (mask, around) => reached(around, mask & -mask, mask) === mask,
  };
  // A forest is what can be taken apart leaf by leaf.
  const isForest = (mask, around) => {
    const leaf = around.findIndex((near, i) => (mask >> i) & 1 && bitsIn(near & mask) <= 1);
    return leaf < 0 ? mask === 0 : isForest(mask ^ (1 << leaf), around);
  };
  const counts = fc
    .tuple(
      fc.constantFrom('each', 'no'),
      fc.constantFrom('cell', 'token', 'empty cell'),
      fc.nat(3),
      fc.constantFrom(0, 0, 1, 2, 99),
    )
    .map(([quantifier, subject, least, more]) => ({
      text: `${quantifier} ${subject} has ${more === 0 ? least : `${least || (more === 99 ? 0 : '')}..${more === 99 ? '' : least + more}`} neighbours`,
      holds: (mask, around) =>
        around
          .filter((_, i) => subject !== ((mask >> i) & 1 ? 'empty cell' : 'token'))
          .map((near) => bitsIn(near & mask))
          .every((count) => (least <= count && count <= least + more) === (quantifier === 'each')),
    }));
  return fc.oneof(
    comparison,
    each,
    fc.constant(connected),
    ...onlyIf(board.isPlane, pattern),
    ...onlyIf(withNewForms, counts, counts, fc.constant({ text: 'acyclic', holds: isForest })),
  );
}

/** Rules refuse a blank rim, and a shape that holds a smaller one. */
const shapes = fc
  .uniqueArray(
    rowsOf('XX.')
      .filter((rows) =>
        [rows, MOTIONS.diagonal(rows)].every((lines) => lines[0].includes('X') && lines.at(-1).includes('X')),
      )
      .map((rows) => rows.join('/'))
      .filter((shape) => /X.*X/.test(shape)),
    { minLength: 1, maxLength: 2 },
  )
  .map((all) => all.filter((shape) => shape.split('X').length === all[0].split('X').length));

const STEPS = [
  [
    [0, 1],
    [1, 0],
  ],
  [
    [0, 1],
    [1, 0],
    [1, -1],
  ],
  [
    [1, 1],
    [1, -1],
  ],
];
const everySize = fc.oneof(
  fc.record({ shapes, wrap: fc.constantFrom('cylinder', 'torus') }, { ...plain, requiredKeys: ['shapes'] }),
  fc.record({ collinear: fc.constantFrom(3, 4), shapes }, { ...plain, requiredKeys: ['collinear'] }),
  fc.record({ steps: fc.constantFrom(...STEPS), sides: fc.constantFrom('top-bottom', 'left-right') }, plain),
);

export const CLASSES = ['penult', 'ult', 'saturated', 'live', 'terminal', 'any'];

/** Adds a class, conditions, a score and perhaps a symmetry to a game and a size. */
function restricted({ game, size }, withNewForms: boolean) {
  const board = boardFor(size, game.wrap);
  const symmetries = isSquare(board)
    ? symmetriesOf(board.extent).filter(
        (name) => String(MOTIONS[name](board.text(0))) === String(board.text(0)),
      )
    : [];
  return fc
    .tuple(
      fc.constantFrom(...(game === 'subsets' ? ['any'] : CLASSES)),
      fc.array(condition(board, withNewForms), { maxLength: 2, size: 'small' }),
      sum(board),
      fc.nat(20),
    )
    .map(([wanted, conditions, score, pick]) => {
      const query = {
        game,
        size,
        class: wanted,
        where: conditions.map(({ text }) => text),
        symmetry: symmetries.slice(pick, pick + 1),
      };
      return {
        query,
        score: { text: score.text, value: (rows: string[]) => score.of(board.maskOf(rows)) },
        answers: () => answersTo(query, conditions),
        [fc.toStringMethod]: () => JSON.stringify([query, score.text]),
      };
    });
}

/** The size is rows and columns, though the rules may wrap them. The conditions are linear, or `connected`. */
export function questions(maxSide: number, maxCells: number) {
  return fc
    .tuple(
      sizedGames(maxSide, { minSide: 2 }).filter(({ size }) => size[0] * size[1] <= maxCells),
      fc.option(everySize, { freq: 2 }),
    )
    .chain(([{ game, size }, rules]) => restricted({ game: rules ?? game, size }, false));
}

const oblong = fc.tuple(between(1, 4), between(1, 4));
const named = (kind: string) => oblong.map((sides) => `${kind}:${sides.join('x')}`);
const numbered = (kind: string, min: number, max: number) => between(min, max).map((n) => `${kind}:${n}`);
const box = fc
  .array(fc.constantFrom(1, 2, 2, 3), { minLength: 3, maxLength: 6 })
  .map((sides) => sides.join('x'));
const graph = fc
  .shuffledSubarray(
    [...'abcdef'].flatMap((u) => [...'abcdef'].filter((v) => v > u).map((v) => [v, u])),
    { minLength: 1 },
  )
  .map((edges) => ({ vertices: ['e', 'alone'], edges }));

/** Sizes of each kind, as a query gives them. */
export const BOARDS = {
  rectangle: oblong,
  box,
  cylinder: named('cylinder'),
  torus: fc.oneof(
    named('torus'),
    box.map((sides) => `torus:${sides}`),
  ),
  piece: fc.constantFrom('king', 'knight', 'rook', 'bishop', 'queen').chain(named),
  hexagons: fc.oneof(numbered('triangle', 1, 4), numbered('hexagon', 1, 2)),
  mask: rowsOf('...#', 4, 4)
    .filter((mask) => /\..*\./.test(mask.join('')))
    .map((mask) => ({ mask })),
  graph: fc.oneof(
    numbered('path', 1, 8),
    numbered('cycle', 3, 8),
    numbered('complete', 1, 6),
    graph.map((each) => ({ graph: each })),
  ),
  edges: fc.oneof(
    numbered('edges:complete', 2, 5),
    numbered('edges:cycle', 3, 6),
    graph.map((each) => ({ edges: each })),
  ),
};

const STAR = { edges: [...'abc'].map((leaf) => [leaf, 'hub']) };
const MATCHING = { edges: [[...'ab'], [...'cd']] };

/** The games that have a meaning on the board. */
function gamesOn(board, size) {
  const { sides, joined, hexagonal, kind } = board;
  const hasRoads = board.isPlane && ['box', 'mask', 'cylinder'].includes(kind);
  const isCube = sides && !hexagonal && !joined.includes(true) && new Set(sides).size === 1;
  const cell = fc.constantFrom(...board.cells.map(({ at }) => at));
  const scale = fc.constantFrom('uniform', ...onlyIf(!hexagonal, 'free'));
  const stated = fc.constant(size.mask ? board.extent : size);
  return fc.oneof(
    fc.constant('subsets'),
    fc.record(
      {
        winningSets: fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { maxLength: 4 }),
        size: stated,
      },
      plain,
    ),
    ...onlyIf(
      hasRoads,
      fc.constantFrom('tak', 'tak-hex', 'tak-king'),
      fc.record({ steps: fc.constantFrom(...STEPS) }, plain),
    ),
    ...onlyIf(sides && !hexagonal, fc.constantFrom('tic', 'dual-tic', ...onlyIf(isCube, 'tic-diagonals'))),
    ...onlyIf(sides, {
      weight: 2,
      arbitrary: fc.record({ shapes, scale, turn: fc.boolean() }, { ...plain, requiredKeys: ['shapes'] }),
    }),
    ...onlyIf(sides && kind !== 'cylinder', fc.record({ collinear: fc.constantFrom(3, 3, 4) }, plain)),
    ...onlyIf(kind === 'edges', {
      weight: 4,
      arbitrary: fc.record(
        {
          subgraphs: fc.subarray(['cycle:3', 'cycle:4', 'path:4', 'complete:4', STAR, MATCHING], {
            minLength: 1,
            maxLength: 2,
          }),
        },
        plain,
      ),
    }),
  );
}

/** On boards of the given kinds, or of all, with every kind of rules and every form of condition. */
export function boardQuestions(maxCells: number, kinds = Object.keys(BOARDS)) {
  return fc
    .oneof(...kinds.map((kind) => BOARDS[kind].filter((size) => boardFor(size).cells.length <= maxCells)))
    .chain((size) => gamesOn(boardFor(size), size).chain((game) => restricted({ game, size }, true)));
}

export function answersTo(query, conditions = []): string[][] {
  const board = boardFor(query.size, query.game.wrap);
  const { around } = playOn(board, query.game);
  return positionsOf(board, query.game, query.class)
    .filter((mask) => conditions.every(({ holds }) => holds(mask, around)))
    .map(board.text)
    .filter((each) => (query.symmetry ?? []).every((name) => String(MOTIONS[name](each)) === String(each)));
}
