// The ladders, and the game that each makes with a pattern at a distance. The shapes are reconstructed from
// HexWiki's text and checked by computation; docs/arguments/hex.md says how far each can be trusted.

import { refuseUnknownKeys } from '../base/keys.js';
import { connectionGame, type Game, switchbackGame } from './game.js';
import type { Kind } from './kinds.js';
import { add, fromRows, type MarkedCell, marked, type Pattern, reduce, shift, translate } from './pattern.js';

/** One finite game: the ladder of `kind` at `distance` from the pattern, or the template itself. */
export interface Trial {
  kind: Kind;
  distance: number;
  /** Only for `terraced`: the k of C4+k+L2, by which the upper ladder trails the lower one. */
  lag?: number;
}

/** The limit for a distance, and for a lag. */
export const MAX_DISTANCE = 30;

/** A ladder from rows that end in its right boundary. It is moved so that this boundary fits a `+` in column 0. */
function ladder(...rows: string[]): Pattern {
  const pattern = fromRows(rows);
  return translate(pattern, 1 - marked(pattern, '-')[0].column);
}

const L2 = ladder('A-', '.-');
const L3 = ladder('_A-', '_.-', '..-');

const LADDERS = {
  escape2: L2,
  escape3: L3,
  escape4: ladder('__A-', '__.-', '_..-', '...-'),
  escape5: ladder('____A-', '____.-', '__...-', '_....-', '.....-'),
  switchback24: L2,
  switchback35: L3,
  parallel24: ladder('__A-', '___-', 'A..-', '_..-'),
  parallel35: ladder('__A-', '___-', 'A..-', '_..-', '...-'),
} as const;

/** C4+k+L2: a 4th-row ladder that trails a 2nd-row ladder. Only the upper ladder's stone is to be connected. */
function terracedLadder(lag: number): Pattern {
  const [empty, red, outside] = ['.', 'R', '_'].map((mark) => mark.repeat(lag));
  return ladder(`_A${empty}-`, `_.${empty}-`, `R${red}-`, `${outside}.-`);
}

/** `P*`: a staggered boundary made straight, by filling its notch with empty cells. */
function straighten(pattern: Pattern): Pattern {
  const notch = marked(pattern, '+').filter(({ column }) => column === 1);
  const filled = pattern.map((cell): MarkedCell => (notch.includes(cell) ? { ...cell, mark: '.' } : cell));
  return [...filled, ...translate(notch, -1)];
}

/** `L + ↑ + … + n + P`: the pattern is shifted first, and then reduced to the height of the ladder. */
export function trialPosition(pattern: Pattern, trial: Trial): Pattern {
  refuseUnknownKeys('the ladder', trial, { kind: true, distance: true, lag: true });
  const { kind, distance, lag = 0 } = trial;
  if (kind === 'template') return pattern;
  if (kind === 'terraced') return add(terracedLadder(lag), shift(pattern, distance));
  const surplus = marked(pattern, '+').length - marked(LADDERS[kind], '-').length;
  return add(LADDERS[kind], reduce(shift(straighten(pattern), distance), surplus));
}

export function trialGame(pattern: Pattern, trial: Trial): Game {
  const position = trialPosition(pattern, trial);
  if (trial.kind === 'switchback24') return switchbackGame(position, 2);
  if (trial.kind === 'switchback35') return switchbackGame(position, 3);
  return connectionGame(position, trial.kind.startsWith('parallel') ? 'red' : 'blue');
}

const SYMBOLS = { escape: 'L', parallel: 'L', switchback: 'S' };

/** "L4@1", "L24@0", "S35@1", "C4+2+L2@0" or "template". */
export function trialName({ kind, distance, lag = 0 }: Trial): string {
  if (kind === 'template') return kind;
  if (kind === 'terraced') return `C4+${lag}+L2@${distance}`;
  return `${kind.replace(/[a-z]+/, (word) => SYMBOLS[word as keyof typeof SYMBOLS])}@${distance}`;
}
