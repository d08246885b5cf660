// What an LP solver says: the solution files of CBC, HiGHS, SCIP and Gurobi, or plain lines of a name and a value.

import { type Line, linesOf } from '../../io/text/lines.js';
import { InputError } from '../../trusted/base/errors.js';
import { quote } from '../../trusted/base/text.js';

/** Most solvers leave out the variables that are 0. `feasible` makes no claim to be the best. */
export type LpSolution =
  { status: 'optimal' | 'feasible'; values: Map<string, number> } | { status: 'infeasible' | 'unknown' };

/** A dialect's status, and its lines of values with the places of the name and the value among their words. */
interface Layout {
  status: LpSolution['status'];
  lines: Line[];
  entry(words: string[]): [name?: string, value?: string];
}

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const NAME = /^[A-Za-z_][\w.[\](),#]*$/;

/** Null if the text is none of these. */
export function readLpSolution(text: string, file?: string): LpSolution | null {
  const lines: Line[] = [];
  for (const line of linesOf(text, file))
    if (line.text.trim()) lines.push({ ...line, text: line.text.trim() });
  if (lines.length === 0) return null;
  const layout = cbc(lines) ?? highs(lines, file) ?? highsTable(lines) ?? scip(lines) ?? plain(lines);
  if (!layout) return null;
  const { status } = layout;
  if (status !== 'optimal' && status !== 'feasible') return { status };
  const values = new Map<string, number>();
  for (const line of layout.lines) {
    const [name = '', value = ''] = layout.entry(line.text.split(/\s+/));
    const fault = (cause: string): InputError => new InputError(cause, line);
    if (!NAME.test(name) || !NUMBER.test(value) || !Number.isFinite(Number(value))) {
      throw fault(`expected a variable and its value, not ${quote(line.text)}`);
    }
    if (values.has(name)) throw fault(`${quote(name)} has a second value`);
    values.set(name, Number(value));
  }
  return { status, values };
}

function cbc([head, ...lines]: Line[]): Layout | null {
  const said = /^([A-Z][a-z -]*(?:\([a-z -]*\) )?)- objective value/.exec(head.text)?.[1].trim();
  if (said === undefined) return null;
  const stoppedWithOne = said.startsWith('Stopped') && !said.includes('no integer solution');
  const status = /^(Integer i|I)nfeasible/.test(said)
    ? 'infeasible'
    : said.startsWith('Optimal')
      ? 'optimal'
      : stoppedWithOne
        ? 'feasible'
        : 'unknown';
  // Two stars mark a value that is outside its bounds.
  return {
    status,
    lines,
    entry: (words) => (words[0] === '**' ? [words[2], words[3]] : [words[1], words[2]]),
  };
}

function highsStatus(said: string | undefined, hasPoint: boolean): LpSolution['status'] {
  if (said === 'Infeasible') return 'infeasible';
  return !hasPoint ? 'unknown' : said === 'Optimal' ? 'optimal' : 'feasible';
}

function highs(lines: Line[], file?: string): Layout | null {
  if (lines[0].text !== 'Model status') return null;
  const head = lines.findIndex(({ text }) => /^# Columns -?\d+$/.test(text));
  const count = head < 0 ? 0 : Math.abs(Number(lines[head].text.split(' ')[2]));
  if (head + count >= lines.length) throw new InputError('the file ends among its values', { file });
  return {
    status: highsStatus(lines[1]?.text, head >= 0 && lines[3]?.text === 'Feasible'),
    lines: lines.slice(head + 1, head + 1 + count),
    entry: ([name, value]) => [name, value],
  };
}

/** HiGHS's "pretty" style, in which the basis status and the dual of a variable may be blank. */
function highsTable(lines: Line[]): Layout | null {
  const said = lines.findLast(({ text }) => text.startsWith('Model status: '))?.text.slice(14);
  const end = lines.findIndex(({ text }) => text === 'Rows');
  if (lines[0].text !== 'Columns' || said === undefined || end < 0) return null;
  return {
    status: highsStatus(said, said === 'Optimal'),
    lines: lines.slice(2, end),
    entry: (words) => [words.at(-1), words[/^[A-Z]{2}$/.test(words[1]) ? 4 : 3]],
  };
}

function scip([head, ...rest]: Line[]): Layout | null {
  const said = /^solution status: (.*)/.exec(head.text)?.[1];
  if (said === undefined) return null;
  const found = said.startsWith('optimal') ? 'optimal' : 'feasible';
  return {
    status: said === 'infeasible' ? said : rest[0]?.text.startsWith('objective value:') ? found : 'unknown',
    lines: rest.slice(1),
    entry: ([name, value]) => [name, value],
  };
}

/** A lone `v 3` or `c 1` belongs to a SAT solver's output. */
function plain(all: Line[]): Layout | null {
  const lines = all.filter(({ text }) => !/^(#|=obj=|objective value:)/.test(text));
  const entry = (words: string[]): [string?, string?] => {
    const [name, value, ...extra] = words.filter((word) => word !== '=' && !word.startsWith('(obj:'));
    return extra.length === 0 ? [name, value] : [];
  };
  const [name = '', value = ''] = entry(lines[0]?.text.split(/\s+/) ?? []);
  return NAME.test(name) && !/^[csov]$/.test(name) && NUMBER.test(value)
    ? { status: 'feasible', lines, entry }
    : null;
}
