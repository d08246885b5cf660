// The paths of a diagram by their weight, which is what the steps that read a 1 weigh together.

import { RunError } from '../../trusted/base/errors.js';
import { gcd, kept } from './collections.js';
import type { Diagram } from './diagram.js';

/** The bit of each step. */
export type Path = Uint8Array;

/** What the steps may weigh together, signs aside. */
export const MOST_WEIGHT = 2 ** 28;
const NEVER = 4 * MOST_WEIGHT;
/** On a larger diagram the bounds are kept for some layers only. */
const MOST_BOUNDS = 2 ** 25;
const MOST_FAILURES = 2 ** 23;
/** In one layer. With more, a node and a weight would not make one exact number. */
const MOST_NODES = 2 ** 24;

/** For each layer that is wanted, the least weight with which each node can finish. */
export function leastWeights(
  layers: Int32Array[],
  weights: number[],
  wanted: (step: number) => boolean,
): (Int32Array | undefined)[] {
  const result = new Array<Int32Array | undefined>(layers.length + 1);
  const widest = layers.reduce((most, { length }) => Math.max(most, length / 2), 2);
  let [least, after] = [new Int32Array(widest).fill(NEVER), new Int32Array(widest).fill(NEVER)];
  after[1] = 0;
  result[layers.length] = after.slice(0, 2);
  for (let step = layers.length - 1; step >= 0; step--) {
    const [next, weight] = [layers[step], weights[step]];
    for (let node = 1; 2 * node < next.length; node++) {
      least[node] = Math.min(after[next[2 * node]], after[next[2 * node + 1]] + weight);
    }
    if (wanted(step)) result[step] = least.slice(0, next.length / 2);
    [least, after] = [after, least];
  }
  return result;
}

export class Paths {
  private readonly least: (Int32Array | undefined)[];
  /** Of the negated weights. */
  private readonly most: (Int32Array | undefined)[];
  /** For each layer, the nodes and weights that lie within the bounds, and yet were found to have no path. */
  private readonly failures: (Set<number> | undefined)[];
  private failed = 0;

  constructor(
    private readonly diagram: Diagram,
    private readonly weights: number[],
  ) {
    const { layers } = diagram;
    if (layers.some(({ length }) => length / 2 > MOST_NODES))
      throw new RunError(`the sweep's diagram is past its limit of ${MOST_NODES} nodes in a layer`);
    const spacing = Math.ceil(layers.reduce((nodes, { length }) => nodes + length / 2, 0) / MOST_BOUNDS);
    const wanted = (step: number): boolean => step % spacing === 0;
    this.least = leastWeights(layers, weights, wanted);
    this.most = leastWeights(
      layers,
      weights.map((weight) => -weight),
      wanted,
    );
    this.failures = layers.map(() => undefined);
  }

  /** The weights that a path may have, ascending. The first and the last do occur. */
  *totals(): Generator<number> {
    const stride = this.weights.reduce(gcd, 0) || 1;
    const [least, most] = [this.least, this.most].map(([first]) => (first as Int32Array)[this.diagram.root]);
    for (let total = least; total <= -most; total += stride) yield total;
  }

  private mayFinish(step: number, node: number, left: number): boolean {
    const least = this.least[step];
    if (node === 0 || (least && (least[node] > left || (this.most[step] as Int32Array)[node] > -left)))
      return false;
    return !this.failures[step]?.has(pair(node, left));
  }

  /** Each path of this weight, depth first. The array that is yielded is used again. */
  *weighing(total: number): Generator<Path> {
    const { weights, failures } = this;
    const { layers, root } = this.diagram;
    const path = new Uint8Array(layers.length);
    const nodes = new Int32Array(layers.length + 1).fill(root);
    const left = new Int32Array(layers.length + 1).fill(total);
    /** The steps before this one are on a path that was found. */
    let fruitful = 0;
    for (let step = 0, bit = 0; step >= 0; ) {
      if (step === layers.length) {
        yield path;
        fruitful = step;
      } else if (bit < 2) {
        const node = layers[step][2 * nodes[step] + bit];
        const rest = left[step] - bit * weights[step];
        if (this.mayFinish(step + 1, node, rest)) {
          path[step++] = bit;
          nodes[step] = node;
          left[step] = rest;
          fruitful = Math.min(fruitful, step);
          bit = 0;
        } else bit++;
        continue;
      } else if (step >= fruitful) {
        if (++this.failed % MOST_FAILURES === 0) failures.fill(undefined);
        failures[step] = (failures[step] ?? new Set()).add(pair(nodes[step], left[step]));
      }
      bit = path[--step] + 1;
    }
  }

  /** How many paths have this weight. It is quick near the least and the most, where few nodes can take part. */
  count(total: number): bigint {
    const { layers, root } = this.diagram;
    let ways = new Map([[pair(root, total), { node: root, left: total, paths: 1n }]]);
    for (const [step, next] of layers.entries()) {
      const before = ways;
      ways = new Map();
      for (const way of before.values()) {
        for (const bit of [0, 1]) {
          const [node, left] = [next[2 * way.node + bit], way.left - bit * this.weights[step]];
          if (this.mayFinish(step + 1, node, left)) {
            kept(ways, pair(node, left), () => ({ node, left, paths: 0n })).paths += way.paths;
          }
        }
      }
    }
    return ways.get(pair(1, 0))?.paths ?? 0n;
  }
}

function pair(node: number, weight: number): number {
  return weight * MOST_NODES + node;
}
