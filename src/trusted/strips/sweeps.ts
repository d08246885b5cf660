// The sweeps that cover every length of a strip: one for each short board, and one with a loop for all the rest.

import { isDeepStrictEqual } from 'node:util';
import { Automaton, type Reading } from '../../../encodings/automata/automaton.js';
import { keepsRoads, lineReading } from '../../../encodings/automata/strips.js';
import type { Model } from '../../../encodings/formula/model.js';
import { modelOf } from '../../../encodings/model.js';
import { Rejection } from '../base/errors.js';
import { questionGame } from '../placement/question.js';
import { layersOf, ProvedNodes } from '../proofs/sweep-diagram.js';
import { readSweeps } from '../proofs/sweep-input.js';
import { isStretched, type Step, StripDiagram, stepsOf } from '../proofs/sweep-strip.js';
import {
  atLength,
  axisOf,
  reachOf,
  type StripCommand,
  type StripQuestion,
  sidesAt,
  widthOf,
} from './question.js';

/** No length that a certificate names is greater. */
export const MOST_LENGTH = 1024;

export interface StripSweeps {
  /** For the lengths from 1 to just before the diagram's shortest. */
  short: Step[][];
  diagram: StripDiagram;
}

/** The board of one length. What a board wastes is its tokens, or under `max` its empty cells. */
export function stripAt(
  question: StripQuestion<StripCommand>,
  n: number,
): { model: Model; reading: Reading; automaton: Automaton } {
  const model = modelOf(atLength(question, n));
  const reading = lineReading(sidesAt(question, n), axisOf(question), question.command === 'max' ? -1 : 1);
  return { model, reading, automaton: new Automaton(model, reading) };
}

/**
 * Whether each board longer than `swept` is read as that one is, with line `middle` repeated. How a line is read depends on
 * an end only if that is within twice the reach and two lines more. So the boards compared show every line that there can be.
 */
export function servesEveryLength(
  question: StripQuestion<StripCommand>,
  swept: number,
  middle: number,
): boolean {
  const [line, { model, reading, automaton }] = [widthOf(question), stripAt(question, swept)];
  // A road across the strip may first fit at a length far past those compared.
  const asksOfRoads = question.class !== 'any' && questionGame(atLength(question, swept)).kind === 'roads';
  if (asksOfRoads && !model.roads) return false;
  for (let n = swept + 1; n <= swept + 4 * reachOf(question) + 4; n++)
    if (!isStretched(automaton, stripAt(question, n).automaton, middle * line, line)) return false;
  return keepsRoads(model, reading, middle);
}

/** `swept` is the length whose sweep has the loop. The question says how each board is read, and a header must agree. */
export function readStrip(question: StripQuestion<StripCommand>, swept: number, file: string): StripSweeps {
  return readSweeps(file, (input) => {
    const short: Step[][] = [];
    for (let n = 1; ; n++) {
      const { model, reading, automaton } = stripAt(question, n);
      const header = input.header(model.cells);
      if (!isDeepStrictEqual(header, { ...header, ...reading }))
        throw new Rejection(`the sweep of length ${n} does not go line by line, with no prices`);
      const layers = layersOf(automaton, header, () => new ProvedNodes(input));
      if (n < swept) short.push(stepsOf(automaton, layers));
      else if (header.loop && servesEveryLength(question, swept, header.loop[0]))
        return { short, diagram: new StripDiagram(automaton, header, layers) };
      else throw new Rejection('the last sweep has no loop that serves every length');
    }
  });
}
