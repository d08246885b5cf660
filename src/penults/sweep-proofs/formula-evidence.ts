// What the certificate of a formula needs beside its sweeps: where the bound repeats, and the boards that no band gives.

import { type Board, boardWhere } from '../../trusted/base/board.js';
import {
  growsBy,
  type Step,
  type StripDiagram,
  wastesAtEnd,
  wastesBefore,
} from '../../trusted/proofs/sweep-strip.js';
import { attains, familyOf } from '../../trusted/strips/bands.js';
import { type LengthFormula, valueAt } from '../../trusted/strips/formula.js';
import { type OptimumEvidence, tokensOrWaste } from '../../trusted/strips/optimum.js';
import { type Band, type StripQuestion, sidesAt } from '../../trusted/strips/question.js';
import { MOST_LENGTH, type StripSweeps, stripAt } from '../../trusted/strips/sweeps.js';

export interface FoundFormula {
  formula: LengthFormula;
  bands: Band[];
}

/** The evidence, or why there is none. */
export function evidenceFor(
  question: StripQuestion,
  { formula, bands }: FoundFormula,
  { short, diagram }: StripSweeps,
): OptimumEvidence | string {
  const subject = repeatingBound(question, formula, diagram);
  if (!subject) return `the bound of the proof does not repeat by length ${MOST_LENGTH}`;
  const families = bands.map((band) => familyOf(question, band));
  const isWanted = (n: number): boolean =>
    valueAt(formula, n) !== null && !families.some((family) => attains(family, formula, n));
  const boards = short.flatMap((steps, i) =>
    isWanted(i + 1) ? [boardOf(question, i + 1, [[steps, wastesAtEnd(steps)]])] : [],
  );
  const last = Math.max(formula.values.length, ...families.map(({ n }) => n));
  const parts: Part[] = [[diagram.tail, wastesAtEnd(diagram.tail)]];
  let after = wastesBefore(diagram.tail);
  for (let n = diagram.shortest; n <= last; n++) {
    parts.unshift([diagram.middle, after]);
    after = wastesBefore(diagram.middle, after);
    if (isWanted(n)) boards.push(boardOf(question, n, [[diagram.head, after], ...parts]));
  }
  return { subject, witnesses: [...boards, ...bands] };
}

/**
 * The formula may repeat sooner, and more often, than every node does. Each length is compared with the last of a few
 * earlier ones, which lie ever further apart, so that any period shows in the end (Brent).
 */
function repeatingBound(
  question: StripQuestion,
  formula: LengthFormula,
  diagram: StripDiagram,
): OptimumEvidence['subject'] | null {
  const lengths = diagram.wastesAfterHead();
  let from = Math.max(diagram.shortest, formula.from);
  let earlier: Float64Array = new Float64Array(0);
  for (let n = diagram.shortest; n <= MOST_LENGTH; n++) {
    const wastes = lengths.next().value;
    const [period, step] = [n - from, (formula.step * (n - from)) / formula.period];
    if (
      period > 0 &&
      period % formula.period === 0 &&
      growsBy(earlier, wastes, tokensOrWaste(question, period, step))
    )
      return { swept: diagram.shortest, from, period, step };
    if (n === 2 * from) from = n;
    if (n === from) earlier = wastes;
  }
  return null;
}

/** Some steps, and the least waste with which each node after them can finish. */
type Part = [steps: Step[], after: Float64Array];

/** A board with the least waste. */
function boardOf(question: StripQuestion, n: number, parts: Part[]): Board {
  let [node, marks] = [1, ''];
  for (const [steps, after] of parts) {
    let ways = new Map([[node, { waste: 0, marks }]]);
    for (const { arcs, waste } of steps) {
      const next: typeof ways = new Map();
      for (const [from, way] of ways) {
        for (const mark of [0, 1]) {
          const [to, total] = [arcs[2 * from + mark], way.waste + waste[mark]];
          if (to !== 0 && total < (next.get(to)?.waste ?? Infinity))
            next.set(to, { waste: total, marks: way.marks + mark });
        }
      }
      ways = next;
    }
    const finished = ([to, { waste }]: [number, { waste: number }]): number => waste + after[to];
    [node, { marks }] = [...ways].reduce((best, way) => (finished(way) < finished(best) ? way : best));
  }
  const tokens = new Set(stripAt(question, n).reading.order.filter((_, place) => marks[place] === '1'));
  const [rows, columns] = sidesAt(question, n);
  return boardWhere({ rows, columns }, (cell) => tokens.has(cell));
}
