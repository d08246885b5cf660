// The games and the classes of position, straight from their definitions, on bit masks of the cells played.
// This shares nothing with the source, which is tested against it.

type Pair = readonly number[];
export type AnyGame =
  | string
  | { steps: readonly Pair[]; sides?: string }
  | { winningSets?: readonly (readonly Pair[])[]; shapes?: string[]; wrap?: string; collinear?: number };

const STEPS: Record<string, Pair[]> = {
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

/** The sets that shapes and collinear tokens make. */
function laidOut(
  { shapes = [], wrap, collinear }: { shapes?: string[]; wrap?: string; collinear?: number },
  cells: Pair[],
  rows: number,
  columns: number,
) {
  const sets: Pair[][] = [];
  const images = shapes
    .flatMap((shape) => [shape.split('/'), transposed(shape.split('/'))])
    .flatMap((one) => [one, mirrored(one)])
    .flatMap((one) => [one, one.toReversed()]);
  for (const image of images) {
    for (let top = -8; top < rows; top++) {
      for (let left = -8; left < columns; left++) {
        const set = image.flatMap((row, r) =>
          [...row].flatMap((mark, c) =>
            mark === 'X'
              ? [
                  [
                    wrap === 'torus' ? (top + r + 8 * rows) % rows : top + r,
                    wrap ? (left + c + 8 * columns) % columns : left + c,
                  ],
                ]
              : [],
          ),
        );
        if (cells.filter((cell) => set.some((other) => String(other) === String(cell))).length === set.length)
          sets.push(set);
      }
    }
  }
  const grow = (chosen: Pair[], from: number) => {
    const [a, b] = chosen;
    if (chosen.length === collinear) sets.push(chosen);
    else
      cells.forEach((cell, i) => {
        if (i >= from && (!b || (b[0] - a[0]) * (cell[1] - a[1]) === (b[1] - a[1]) * (cell[0] - a[0])))
          grow([...chosen, cell], i + 1);
      });
  };
  if (collinear) grow([], 0);
  return sets;
}

export function definition(game: AnyGame, rows: number, columns: number) {
  const cells = Array.from({ length: rows * columns }, (_, i) => [Math.floor(i / columns), i % columns]);
  const where = (test: (r: number, c: number) => boolean) =>
    cells.reduce((mask, [r, c], i) => (test(r, c) ? mask | (1 << i) : mask), 0);
  const full = where(() => true);
  const steps = typeof game === 'string' ? STEPS[game] : 'steps' in game ? game.steps : undefined;
  const sets =
    typeof game !== 'string' && !('steps' in game)
      ? [...(game.winningSets ?? []), ...laidOut(game, cells, rows, columns)].map((set) =>
          where((r, c) => set.some((cell) => cell[0] === r && cell[1] === c)),
        )
      : [
          ...Array.from({ length: rows }, (_, i) => where((r) => r === i)),
          ...Array.from({ length: columns }, (_, i) => where((_r, c) => c === i)),
          ...(game === 'tic-diagonals'
            ? [where((r, c) => r === c), where((r, c) => r + c === rows - 1)]
            : []),
        ];
  const around = cells.map(([r, c]) =>
    where((p, q) =>
      (steps ?? []).some(([a, b]) => (p - r === a && q - c === b) || (r - p === a && c - q === b)),
    ),
  );
  const sides = [
    [where((r) => r === 0), where((r) => r === rows - 1)],
    [where((_r, c) => c === 0), where((_r, c) => c === columns - 1)],
  ].filter(
    (_, i) =>
      typeof game === 'string' || !('sides' in game) || game.sides === ['top-bottom', 'left-right'][i],
  );
  const linked = (mask: number, from: number, to: number) => {
    let reached = mask & from;
    for (let pending = reached; pending; ) {
      const i = 31 - Math.clz32(pending);
      const fresh = around[i] & mask & ~reached;
      reached |= fresh;
      pending = (pending ^ (1 << i)) | fresh;
    }
    return (reached & to) !== 0;
  };
  const terminal = (mask: number) =>
    mask === full ||
    (steps ? sides.some(([from, to]) => linked(mask, from, to)) : sets.some((set) => (mask & set) === set));
  const bits = cells.map((_, i) => 1 << i);
  const classesBy = (isTerminal: (mask: number) => boolean) => {
    const ult = (mask: number) =>
      !isTerminal(mask) && bits.some((bit) => !(mask & bit) && isTerminal(mask | bit));
    const penult = (mask: number) => !isTerminal(mask) && bits.every((bit) => mask & bit || ult(mask | bit));
    return { ult, penult };
  };
  const { ult, penult } = classesBy(terminal);
  const board = (mask: number) =>
    Array.from({ length: rows }, (_, r) =>
      Array.from({ length: columns }, (_, c) =>
        Boolean((mask >> (r * columns + c)) & 1) !== (game === 'dual-tic') ? 'X' : '.',
      ).join(''),
    );
  return {
    full,
    around,
    terminal,
    board,
    classOf: (mask: number) =>
      terminal(mask) ? 'terminal' : ult(mask) ? 'ult' : penult(mask) ? 'penult' : 'other',
    /** Every penult, as rows. */
    penults() {
      const table = new Uint8Array(full + 1).map((_, mask) => Number(terminal(mask)));
      const known = classesBy((mask) => table[mask] === 1);
      const found: string[][] = [];
      for (let mask = 0; mask <= full; mask++) if (known.penult(mask)) found.push(board(mask));
      return found;
    },
  };
}

export const tokensIn = (board: readonly string[]) => board.join('').split('X').length - 1;

const transposed = (board: readonly string[]) =>
  [...board[0]].map((_, c) => board.map((row) => row[c]).join(''));
const mirrored = (board: readonly string[]) => board.map((row) => [...row].reverse().join(''));

export const MOTIONS = {
  'left-right': mirrored,
  'top-bottom': (board: readonly string[]) => board.toReversed(),
  diagonal: transposed,
  antidiagonal: (board: readonly string[]) => mirrored(transposed(board)).reverse(),
  'half-turn': (board: readonly string[]) => mirrored(board).reverse(),
  'quarter-turn': (board: readonly string[]) => mirrored(transposed(board)),
};

const known = new Map<string, string[][]>();

/** The penults that meet a query's restrictions, by exhaustive search. */
export function penultsMeeting(query: {
  game: AnyGame;
  size: readonly number[];
  fix?: string[] | null;
  symmetry?: (keyof typeof MOTIONS)[];
  tokens?: { min: number; max: number } | null;
}) {
  const { game, size, fix, symmetry = [], tokens } = query;
  const key = JSON.stringify([game, size]);
  const all = known.get(key) ?? definition(game, size[0], size[1]).penults();
  known.set(key, all);
  return all.filter(
    (board) =>
      (!tokens || (tokens.min <= tokensIn(board) && tokensIn(board) <= tokens.max)) &&
      [...(fix?.join('') ?? '')].every((mark, i) => mark === '?' || mark === board.join('')[i]) &&
      symmetry.every((name) => MOTIONS[name](board).join() === board.join()),
  );
}

export const sizesAmong = (boards: string[][]) => [...new Set(boards.map(tokensIn))].sort((a, b) => a - b);
