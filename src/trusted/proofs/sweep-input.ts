// Reads the file of a proof by sweeps. docs/reference/formats.md specifies it.

import type { Reading } from '../../../encodings/automata/automaton.js';
import { Rejection } from '../base/errors.js';
import { fileChunks } from '../base/files.js';

export const SWEEP_FORMAT = 'penult-sweep 1';
const MOST_LINE_BYTES = 2 ** 24;

/** The first line of a sweep. Its arcs follow. */
export interface SweepHeader extends Reading {
  /** What is worked out: a bound on the cost, the same after a sweep from the far end, or the counts by tokens. */
  shows: 'bound' | 'two-way bound' | 'counts';
  /** The lines from the first of these to just before the second are alike, and share their nodes. */
  loop: [first: number, end: number] | null;
}

export class SweepInput {
  private chunk: Uint8Array = new Uint8Array(0);
  private at = 0;

  constructor(private readonly chunks: Iterator<Uint8Array>) {
    const expected = `${SWEEP_FORMAT}\n`;
    if ([...expected].some((letter) => this.byte() !== letter.charCodeAt(0)))
      throw new Rejection(`the proof does not begin with "${SWEEP_FORMAT}"`);
  }

  /** The header of the next sweep, which must be of a board with so many cells. */
  header(cells: number): SweepHeader {
    const header: SweepHeader = Object(this.json());
    const { shows, order, line, loop, sign, scale, prices } = header;
    const isWhole = (value: unknown, least = 0): boolean =>
      Number.isSafeInteger(value) && Number(value) >= least;
    const isList = (list: unknown): boolean => Array.isArray(list) && list.every((value) => isWhole(value));
    const need = (holds: boolean, what: string): void => {
      if (!holds) throw new Rejection(`in the header of a sweep, ${what}`);
    };
    need(['bound', 'two-way bound', 'counts'].includes(shows), 'the kind of claim is unknown');
    need(
      isList(order) &&
        order.length === cells &&
        order.toSorted((a, b) => a - b).every((cell, i) => cell === i),
      'the order does not have each cell once',
    );
    need(Math.abs(sign) === 1 && isWhole(sign, -1), 'the sign is not 1 or -1');
    need(isWhole(scale, 1), 'the scale is not a positive integer');
    need(isList(prices), 'a price is negative, or is not an integer');
    need(line === null || isWhole(line, 1), 'the length of a line is not a positive integer');
    need(
      loop === null ||
        (isList(loop) && loop[0] >= 1 && loop[0] < loop[1] && loop[1] * (line ?? cells) <= cells),
      'the loop is not some lines after the first',
    );
    return header;
  }

  /** Seven bits to a byte, the lowest first. The top bit says that another byte follows. */
  number(): number {
    let value = 0;
    for (let shift = 0; shift < 28; shift += 7) {
      const byte = this.byte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
    throw new Rejection('an arc has more than four bytes');
  }

  requireEnd(): void {
    if (this.at < this.chunk.length || !this.chunks.next().done)
      throw new Rejection('the proof goes on after its last sweep');
  }

  private json(): unknown {
    const line = Buffer.allocUnsafe(MOST_LINE_BYTES);
    let length = 0;
    for (let byte = this.byte(); byte !== 0x0a; byte = this.byte()) {
      if (length === line.length) throw new Rejection('the header of a sweep is past the limit of 16 MB');
      line[length++] = byte;
    }
    try {
      return JSON.parse(line.toString('latin1', 0, length));
    } catch {
      throw new Rejection('the header of a sweep is not JSON');
    }
  }

  private byte(): number {
    while (this.at === this.chunk.length) {
      const { done, value } = this.chunks.next();
      if (done) throw new Rejection('the proof ends too soon');
      [this.chunk, this.at] = [value, 0];
    }
    return this.chunk[this.at++];
  }
}

/** Runs `check` on the file, and requires it to have read the file to its end. */
export function readSweeps<T>(file: string, check: (input: SweepInput) => T): T {
  const chunks = fileChunks(file);
  try {
    const input = new SweepInput(chunks);
    const shown = check(input);
    input.requireEnd();
    return shown;
  } catch (error) {
    // An automaton refuses an order or prices that it cannot take.
    throw error instanceof RangeError ? new Rejection(error.message) : error;
  } finally {
    chunks.return(undefined);
  }
}
