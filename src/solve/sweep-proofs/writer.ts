// Writes a proof by sweeps: it runs the plain automaton, and says of each arc which node it leads to.

import { appendFileSync, writeFileSync } from 'node:fs';
import type { Automaton } from '../../../encodings/automata/automaton.js';
import { writing } from '../../io/write.js';
import { CUT, type Layer, layersOf, MOST_WORDS, type Nodes } from '../../trusted/proofs/sweep-diagram.js';
import { SWEEP_FORMAT, type SweepHeader } from '../../trusted/proofs/sweep-input.js';
import type { Spend } from '../problem/budget.js';
import { Numbering } from '../sweep/numbering.js';

/** The states of a sweep do not fit its memory. */
export class Outgrown extends RangeError {
  constructor(bytes: number) {
    super(`the states of the proof do not fit in ${Math.round(bytes / 2 ** 20)} MiB`);
  }
}

/** Null if the sweep outgrows its memory, or if the automaton refuses the order as too wide. */
export function ifItFits<T>(sweep: () => T): T | null {
  try {
    return sweep();
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Whether to cut an arc, given the waste that depends on its state. */
type Cuts = (arc: number, surplus: number) => boolean;

const BUFFER_BYTES = 2 ** 16;
/** In a budget's units: to find an arc, for each word of its state and besides; and to follow it. */
const WORK_PER_WORD = 0.05;
const WORK_PER_ARC = 0.2;
const WORK_PER_VISIT = 0.01;
/** The two arcs of a node, and their wastes. */
const BYTES_PER_NODE = 24;

export class SweepWriter {
  private readonly buffer = Buffer.allocUnsafe(BUFFER_BYTES + 4);
  private used = 0;
  private work = 0;
  /** The nodes that are in memory. */
  private held: NumberedNodes[] = [];

  /** The sweeps throw Outgrown once they hold more than `bytes`. */
  constructor(
    private readonly file: string,
    private readonly bytes: number,
    private readonly spend: Spend,
  ) {
    this.restart();
  }

  restart(): void {
    this.used = 0;
    writing(this.file, () => writeFileSync(this.file, `${SWEEP_FORMAT}\n`));
  }

  header(header: SweepHeader): void {
    writing(this.file, () => appendFileSync(this.file, `${JSON.stringify(header)}\n`));
  }

  /** Each layer is written when it is asked for. */
  *layers(automaton: Automaton, header: SweepHeader, cuts: Cuts = () => false): Generator<Layer> {
    const newNodes = (): Nodes => {
      const nodes = new NumberedNodes(this, cuts);
      this.held.push(nodes);
      return nodes;
    };
    for (const layer of layersOf(automaton, header, newNodes)) {
      this.held = this.held.slice(-1);
      this.work += WORK_PER_VISIT * layer.arcs.length;
      this.flush();
      yield layer;
    }
  }

  /** The number for an arc that led to a state of so many words. */
  arc(code: number, words: number): void {
    let rest = code;
    for (; rest >= 0x80; rest >>>= 7) this.buffer[this.used++] = rest | 0x80;
    this.buffer[this.used++] = rest;
    this.work += WORK_PER_ARC + WORK_PER_WORD * words;
    if (this.used < BUFFER_BYTES) return;
    this.flush();
    const taken = this.held.reduce((sum, nodes) => sum + nodes.bytes + BYTES_PER_NODE * nodes.size, 0);
    if (taken > this.bytes) throw new Outgrown(this.bytes);
    if (this.held.some(({ bytes }) => bytes > 4 * MOST_WORDS)) throw new Outgrown(4 * MOST_WORDS);
  }

  private flush(): void {
    if (this.used > 0)
      writing(this.file, () => appendFileSync(this.file, this.buffer.subarray(0, this.used)));
    this.spend(this.work);
    [this.used, this.work] = [0, 0];
  }
}

class NumberedNodes extends Numbering implements Nodes {
  constructor(
    private readonly writer: SweepWriter,
    private readonly cuts: Cuts,
  ) {
    super();
  }

  target(state: Int32Array, length: number, arc: number, surplus: number): number {
    const { size } = this;
    const node = this.cuts(arc, surplus) ? CUT : this.of(state, length);
    this.writer.arc(node === CUT ? 0 : size + 2 - node, length);
    return node;
  }
}
