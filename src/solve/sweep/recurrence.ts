// The least linear recurrence of a sequence of integers that is known to obey one of a given order.
//
// The Berlekamp-Massey algorithm finds it modulo primes, and the Chinese remainder theorem lifts it. That is only a guess,
// which exact arithmetic then proves: what a recurrence leaves over obeys the given order too, so once that many leftovers
// in a row are 0, all are. No shorter recurrence holds, since it would hold modulo each prime as well.

/** From the term at `from`, counting from 0, each is the sum of `coefficients[i]` times the one i + 1 places before. */
export interface LinearRecurrence {
  from: number;
  coefficients: bigint[];
  /** All the terms that were used to find and to prove it. */
  terms: bigint[];
}

/** The product of two residues, plus a third, is exact in floating point. */
const LARGEST_PRIME = 2 ** 26;

/** After its first `skipped` terms, the sequence obeys some recurrence of this `order`. */
export function leastRecurrence(next: () => bigint, skipped: number, order: number): LinearRecurrence {
  const terms: bigint[] = [];
  let [from, modulus, coefficients] = [0, 1n, [] as bigint[]];
  for (let prime = primeBelow(LARGEST_PRIME); ; prime = primeBelow(prime)) {
    const residue = BigInt(prime);
    while (terms.length < skipped + order + from) terms.push(next());
    const found = berlekampMassey(
      terms.map((term) => Number(((term % residue) + residue) % residue)),
      prime,
    );
    // A prime may shorten the recurrence by chance. A longer one needs more terms, and outdates what has been lifted.
    if (found.length !== from) {
      if (found.length > from) [from, modulus, coefficients] = [found.length, 1n, found.map(() => 0n)];
      continue;
    }
    const inverse = BigInt(inverseOf(Number(modulus % residue), prime));
    const lifts = coefficients.map((known, i) => balanced((BigInt(found[i]) - known) * inverse, residue));
    coefficients = coefficients.map((known, i) => known + modulus * lifts[i]);
    modulus *= residue;
    const holds = (term: bigint, n: number): boolean =>
      n < from || term === coefficients.reduce((sum, factor, i) => sum + factor * terms[n - 1 - i], 0n);
    if (lifts.every((lift) => lift === 0n) && terms.every(holds))
      return { from, coefficients: coefficients.slice(0, coefficients.findLastIndex(Boolean) + 1), terms };
  }
}

/** The coefficients of the shortest recurrence that gives all the terms from the first few, modulo the prime. */
function berlekampMassey(terms: number[], prime: number): number[] {
  // Both polynomials begin with 1, and the first leaves nothing over on the terms so far.
  let [current, earlier] = [0, 1].map(() => new Float64Array(terms.length + 1).fill(1, 0, 1));
  let [length, earlierLength, earlierInverse, shift] = [0, 0, 1, 1];
  const reduced = (value: number): number => value - prime * Math.floor(value / prime);
  for (let n = 0; n < terms.length; n++, shift++) {
    let leftover = 0;
    for (let i = 0; i <= length; i++) leftover = reduced(leftover + current[i] * terms[n - i]);
    if (leftover === 0) continue;
    const before = 2 * length <= n && current.slice();
    const factor = prime - reduced(leftover * earlierInverse);
    for (let i = 0; i <= earlierLength; i++)
      current[i + shift] = reduced(current[i + shift] + factor * earlier[i]);
    if (!before) continue;
    [earlier, earlierLength, earlierInverse, shift] = [before, length, inverseOf(leftover, prime), 0];
    length = n + 1 - length;
  }
  return Array.from(current.subarray(1, length + 1), (value) => reduced(prime - value));
}

/** By Fermat's little theorem. */
function inverseOf(value: number, prime: number): number {
  let result = 1;
  for (
    let [power, exponent] = [value, prime - 2];
    exponent > 0;
    power = (power * power) % prime, exponent >>= 1
  )
    if (exponent & 1) result = (result * power) % prime;
  return result;
}

/** The residue that is nearest to 0. */
function balanced(value: bigint, modulus: bigint): bigint {
  const rest = ((value % modulus) + modulus) % modulus;
  return 2n * rest > modulus ? rest - modulus : rest;
}

function primeBelow(limit: number): number {
  for (let candidate = limit - 1; ; candidate--) {
    let divisor = 2;
    while (divisor * divisor <= candidate && candidate % divisor !== 0) divisor++;
    if (divisor * divisor > candidate) return candidate;
  }
}
