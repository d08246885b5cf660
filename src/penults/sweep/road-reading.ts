// What a class asks of roads, as scanners.

import type { RoadDemand } from '../../../encodings/formula/model.js';
import { OppositeScanner, type Scanner } from '../../solve/sweep/scanner.js';
import { type Frontier, frontierOf, MAX_ENDS, SIDES } from './frontier.js';
import { RoadScanner, type Test } from './roads.js';
import { type WholeBoard, WholeBoardScanner, wholeBoardOf } from './whole-board.js';

export type RoadReading = Pick<RoadDemand, 'gap' | 'tight'> & (Frontier | WholeBoard);

/** By the class's gap, about the bits that each cell of the frontier adds to a state. */
const BITS = [2, 2, 3.6];

export function roadBits(roads: RoadDemand | null, members: number[][]): number {
  // One more end is in use while a cell is being read.
  return roads ? BITS[roads.gap] * (frontierOf(roads, members, new Set()).width - SIDES - 1) : 0;
}

export function roadReading(
  roads: RoadDemand,
  members: number[][],
  bits: number[][],
  lineEnds: Set<number>,
): RoadReading {
  const frontier = frontierOf(roads, members, lineEnds);
  const reading = frontier.width <= MAX_ENDS ? frontier : wholeBoardOf(roads, members, bits);
  return { gap: roads.gap, tight: roads.tight, ...reading };
}

/** Some road lacks just `gap` tokens if not all of them lack more. */
export function roadScanners(reading: RoadReading): Scanner[] {
  const { gap, tight, steps } = reading;
  const applying = (test: Test): Scanner =>
    'width' in reading ? new RoadScanner(reading, test) : new WholeBoardScanner(reading, test);
  return [
    ...(gap > 0 ? [applying({ lack: gap, tight: tight === 'each' })] : []),
    ...(tight === 'some'
      ? [new OppositeScanner(applying({ lack: gap + 1, tight: false }), steps.length)]
      : []),
  ];
}
