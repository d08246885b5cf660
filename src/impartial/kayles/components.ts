import type { Graph } from '../../trusted/base/graph.js';
import { codeOf, type Shape } from './shape.js';

export interface Component {
  shape: Shape;
  /** The user's name for each vertex of the shape. */
  names: string[];
}

export function componentsOf({ vertices, edges }: Graph): Component[] {
  const neighbours = new Map(vertices.map((name): [string, string[]] => [name, []]));
  for (const [u, v] of edges) {
    neighbours.get(u)?.push(v);
    neighbours.get(v)?.push(u);
  }
  const numbers = new Map<string, number>();
  const components: Component[] = [];
  for (const root of vertices) {
    if (numbers.has(root)) continue;
    const names = [root];
    const low: number[] = [];
    const high: number[] = [];
    numbers.set(root, 0);
    for (let u = 0; u < names.length; u++) {
      for (const name of neighbours.get(names[u]) ?? []) {
        const v = numbers.get(name) ?? names.push(name) - 1;
        numbers.set(name, v);
        if (u < v) {
          low.push(u);
          high.push(v);
        }
      }
    }
    const size = names.length;
    components.push({
      names,
      shape: { size, edges: low.length, code: codeOf(size, low.length, low, high), maySwap: true },
    });
  }
  return components;
}
