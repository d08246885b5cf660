// Small helpers that the parts of the sweep share.

/** The map's value for the key, made now if it has none. */
export function kept<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** An empty list for each of `length` places. */
export function lists<T>(length: number): T[][] {
  return Array.from({ length }, (): T[] => []);
}

/** The array itself, or a longer copy. */
export function withRoom<T extends Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}
