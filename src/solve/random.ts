/** Marsaglia's xorshift, so that a seed gives one sequence everywhere. */
export class Random {
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.state[0] = Math.imul(seed + 1, 0x9e3779b9) || 1;
  }

  /** Above 0 and below 1. */
  fraction(): number {
    let bits = this.state[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state[0] = bits;
    return (bits >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Favours the first items. */
  pickEarly<T>(items: ArrayLike<T>): T {
    return items[this.below(1 + this.below(items.length))];
  }
}
