// Games as users name or write them.

import { z } from 'zod';
import { InputError } from '../base/errors.js';
import { type Graph, graphOf, namedGraph } from '../base/graph.js';
import { parseAs } from '../base/json.js';
import { spelledOut } from '../base/spelled-out.js';
import { didYouMean, printable, quote } from '../base/text.js';
import { MAX_BOARD_SIDE, MAX_SEARCH_CELLS } from '../boards/rows.js';
import { boardSizeOf, graphInWords } from '../boards/size.js';
import { GAME_NAMES, type Game, type GameName, type Rules } from './games.js';

const MAX_STEPS = 24;
const MAX_SYMMETRIES = 200;
const MAX_SUBGRAPH_VERTICES = 100;
const MAX_SET_CELLS = 200_000;

const whole = z.int('expected a whole number');
const offset = whole.min(-MAX_BOARD_SIDE).max(MAX_BOARD_SIDE);
const coordinate = whole.nonnegative('cells are counted from 0').max(MAX_SEARCH_CELLS - 1);
const name = z
  .string()
  .trim()
  .min(1)
  .max(80)
  .refine((text) => printable(text) === text, 'a name is one line of text')
  .optional();
const wrap = z.enum(['cylinder', 'torus']).optional();
const shapeText = z
  .string('a shape is text such as "X./XX", or a list of rows')
  .toUpperCase()
  .max(500)
  .regex(/^(?=.*X)[X.]+(\/[X.]+)*$/, 'a shape is rows of X and . with / between them, and has an X')
  .refine(
    (text) => new Set(text.split('/').map(({ length }) => length)).size === 1,
    'its rows differ in length',
  );
const shape = z.preprocess((given) => (Array.isArray(given) ? given.join('/') : given), shapeText);

const roads = z.strictObject({
  name,
  steps: z
    .array(
      z
        .tuple([offset, offset], 'a step is [rows down, columns right]')
        .refine(([down, right]) => down || right, 'the step [0, 0] goes nowhere'),
    )
    .max(MAX_STEPS, `past the limit of ${MAX_STEPS} steps`),
  sides: z.enum(['top-bottom', 'left-right']).optional(),
  wrap,
});

const sets = z.strictObject({
  name,
  winningSets: z
    .array(
      z
        .array(z.tuple([coordinate, coordinate], 'a cell is [row, column]'))
        .min(1, 'a winning set needs a cell'),
    )
    .refine((all) => all.flat().length <= MAX_SET_CELLS, `past the limit of ${MAX_SET_CELLS} cells in all`)
    .optional(),
  shapes: z.array(shape).min(1).max(1000).optional(),
  scale: z.enum(['uniform', 'free']).optional(),
  turn: z.boolean().optional(),
  wrap,
  size: z.unknown().optional(),
  subgraphs: z.array(z.unknown()).min(1).max(100).optional(),
  collinear: whole.min(3, 'any two cells are collinear, so this is 3 or more').optional(),
  symmetries: z.array(z.array(coordinate)).max(MAX_SYMMETRIES).optional(),
});

const FIELDS = [...new Set([...Object.keys(roads.shape), ...Object.keys(sets.shape)])];

export function rulesOf(value: unknown, file?: string): Rules {
  const keys = typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.keys(value) : [];
  const hint = keys.map((key) => !FIELDS.includes(key) && didYouMean(key, FIELDS)).find(Boolean) || '';
  const fault = (cause: string): InputError => new InputError(cause + hint, { file });
  const ending = ['winningSets', 'shapes', 'collinear', 'subgraphs'].find((key) => keys.includes(key));
  if (keys.includes('steps') && ending) throw fault(`rules have either "steps" or "${ending}", not both`);
  if (!keys.includes('steps') && !ending)
    throw fault('rules have either "steps" or "winningSets", or else "shapes", "collinear" or "subgraphs"');
  const stray = keys.find((key) => !Object.hasOwn((ending ? sets : roads).shape, key));
  if (stray) throw fault(`rules with "${ending ?? 'steps'}" have no field ${quote(stray)}`);
  if (!ending) return defined(parseAs(roads, value, file));
  const rules = parseAs(sets, value, file);
  const unused = (['scale', 'turn'] as const).find((key) => rules[key] !== undefined && !rules.shapes);
  if (unused) throw fault(`"${unused}" is about "shapes", and these rules have none`);
  const listsNothing =
    (rules.shapes || rules.collinear || rules.subgraphs) && rules.winningSets?.length === 0;
  const field = <T>(key: string, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError ? fault(`${key}: ${error.message.replace(/^size: /, '')}`) : error;
    }
  };
  return defined({
    ...rules,
    winningSets: listsNothing ? undefined : rules.winningSets,
    turn: rules.turn ? undefined : rules.turn,
    size: rules.size === undefined ? undefined : field('size', () => boardSizeOf(rules.size)),
    subgraphs: rules.subgraphs?.map((given, i) => field(`subgraphs[${i}]`, () => subgraphOf(given))),
  });
}

function subgraphOf(given: unknown): string | Graph {
  const size = typeof given === 'string' ? /^(path|cycle|complete):\d+$/.exec(given) : null;
  if (typeof given === 'string' && !size)
    throw new InputError(
      `${quote(given)} is not path:N, cycle:N or complete:N; give any other graph as { "edges": [["a", "b"]] }`,
    );
  const graph = size ? namedGraph(size[0]) : graphOf(given);
  if (graph.edges.length === 0 || graph.vertices.length > MAX_SUBGRAPH_VERTICES)
    throw new InputError(`a subgraph has an edge, and at most ${MAX_SUBGRAPH_VERTICES} vertices`);
  return size?.[0] ?? graph;
}

/** A field that is not used is absent. */
export function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** The value, if it is a game's name or rules. */
export function requireGame(value: unknown): Game {
  if (typeof value !== 'string') return rulesOf(value);
  const name = GAME_NAMES.find((known) => known === value);
  if (name) return name;
  const hint = didYouMean(value, GAME_NAMES) || `; the games are ${GAME_NAMES.join(', ')}`;
  throw new InputError(`there is no game or rules file ${quote(value)}${hint}`);
}

const TITLES: Record<GameName, string> = {
  tak: 'Tak',
  tic: 'Tic',
  'dual-tic': 'dual Tic',
  'tic-diagonals': 'Tic with diagonals',
  'tak-hex': 'hex Tak',
  'tak-king': 'king Tak',
  subsets: 'subsets',
};

/** The game's name in a sentence. Rules with no name are spelt out, since a claim must say which game it is about. */
export function gameTitle(game: Game): string {
  if (typeof game === 'string') return TITLES[game];
  if (game.name) return game.name;
  const board = game.wrap ? ` on a ${game.wrap}` : '';
  if ('steps' in game)
    return `the road game with steps ${JSON.stringify(game.steps)}${game.sides ? ` and only ${game.sides} roads` : ''}${board}`;
  const { winningSets, shapes, scale, turn = true, collinear, subgraphs } = game;
  const scaled = { uniform: ' at every magnification', free: ' with rows and columns any distance apart' };
  const graphs = subgraphs?.map((graph) => (typeof graph === 'string' ? graph : graphInWords(graph)));
  const endings = [
    winningSets && `winning sets ${spelledOut(JSON.stringify(winningSets))}`,
    shapes &&
      `winning shapes ${spelledOut(shapes.join(', '))}${turn ? '' : ' (not turned)'}${scale ? scaled[scale] : ''}`,
    collinear && `${collinear} collinear tokens to win`,
    graphs && `winning subgraphs ${graphs.join(', ')}`,
  ];
  return `the game with ${endings.filter(Boolean).join(' or ')}${board}`;
}

/** A name can be anything, so a checked claim goes on to say what it stands for. */
export function withDefinition(claim: string, game: Game): string {
  return typeof game === 'object' && game.name
    ? `${claim} Here "${game.name}" is ${gameTitle({ ...game, name: undefined })}.`
    : claim;
}
