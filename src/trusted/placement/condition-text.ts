// Conditions and scores as users write them, parsed into data. docs/guides/questions.md gives the grammar.

import { InputError } from '../base/errors.js';
import { didYouMean, printable, quote } from '../base/text.js';

const NAMED_REGIONS = ['board', 'border', 'corners', 'diagonal', 'antidiagonal'] as const;
const FAMILIES = ['row', 'column', 'neighbourhood'] as const;
const SUBJECTS = ['cell', 'token', 'empty cell'] as const;

/** A block's limits are inclusive, and negative ones count from the far end. */
export type Region = (typeof NAMED_REGIONS)[number] | { rows: [number, number]; columns: [number, number] };

/** A region stands for the number of tokens in it. */
export interface TokenSum {
  terms: { times: number; region: Region }[];
  constant: number;
}

export type Relation = '<=' | '<' | '=' | '>=' | '>';

/** `text` is the condition as a claim states it, and the other fields are what it says. */
export type Condition = { text: string } & (
  | { form: 'compare'; left: TokenSum; relation: Relation; right: TokenSum }
  | { form: 'each'; family: (typeof FAMILIES)[number] | number[][]; relation: Relation; bound: number }
  | { form: 'no' | 'some'; pattern: string[] }
  | {
      form: 'neighbours';
      quantifier: 'each' | 'no';
      subject: (typeof SUBJECTS)[number];
      /** The range for the number of neighbours that hold a token. `most` is null if there is no upper limit. */
      least: number;
      most: number | null;
    }
  | { form: 'connected' }
  | { form: 'acyclic' }
);

/** A sum, or a weight for each cell. */
export type Score = { text: string; sum: TokenSum } | { weights: number[][] };

/** The limit leaves out spaces, since the normal form of a text may add some, and must still be readable. */
const MAX_LENGTH = 500;
export const MAX_NUMBER = 1_000_000;

export function parseCondition(text: string): Condition {
  const words = new Words(text);
  const parsed = conditionIn(words);
  return { ...parsed, text: words.finish() };
}

export function parseScore(text: string): Score {
  const words = new Words(text);
  const sum = sumIn(words);
  return { text: words.finish(), sum };
}

function conditionIn(words: Words): Condition {
  const [text, form] = ['', words.take(/(each|no|some|connected|acyclic)\b/)];
  if (form === 'connected' || form === 'acyclic') return { text, form };
  if (form === 'each' || form === 'no') {
    const subject = SUBJECTS.find((each) => words.take(new RegExp(`${each}\\b`)));
    if (subject) return { text, form: 'neighbours', quantifier: form, subject, ...neighboursIn(words) };
  }
  if (form === 'no' || form === 'some') {
    const pattern = words.expect(
      /[X.?]+(\/[X.?]+)*(?!\S)/,
      `a pattern: rows of X, . and ? with / between them${form === 'no' ? '; or cell, token or empty cell' : ''}`,
    );
    return { text, form, pattern: words.rectangle(pattern.split('/')) };
  }
  const relation = (): Relation => words.expect(/[<>]=?|=/, 'one of <=, <, =, >= and >') as Relation;
  if (!form) return { text, form: 'compare', left: sumIn(words), relation: relation(), right: sumIn(words) };
  const name = words.expect(
    /(row|column|neighbou?rhood)\b|-?\d+([,/]-?\d+)*/,
    'row, column, neighbourhood, rows of weights, cell, token or empty cell',
  );
  const weights = (row: string): number[] =>
    (row.match(name.includes(',') ? /-?\d+/g : /-?\d/g) ?? []).map((each) => words.limited(each));
  const family =
    FAMILIES.find((known) => known[0] === name[0]) ?? words.rectangle(name.split('/').map(weights));
  return { text, form: 'each', family, relation: relation(), bound: words.integer() };
}

function neighboursIn(words: Words): { least: number; most: number | null } {
  words.expect(/has\b/, '"has", as in "each token has 0 neighbours"');
  const [first, last = first] = words.expect(/\d+\.\.\d*|(\.\.)?\d+/, 'K, A..B, ..B or A..').split('..');
  const [least, most] = [words.limited(first), last === '' ? null : words.limited(last)];
  if (least > (most ?? least)) words.fail(`the range ${first}..${last} ends before it starts`);
  words.expect(/neighbou?rs?\b/, '"neighbours"');
  return { least, most };
}

function sumIn(words: Words): TokenSum {
  const sum: TokenSum = { terms: [], constant: 0 };
  for (let sign: string | null = words.take(/-/, '') ?? '+'; sign; sign = words.take(/[+-]/)) {
    const digits = words.take(/\d+/);
    const times = words.limited(sign + (digits ?? 1));
    if (digits && !words.take(/\*/, '', '')) sum.constant += times;
    else sum.terms.push({ times, region: regionIn(words) });
  }
  return sum;
}

function regionIn(words: Words): Region {
  const regions = [...NAMED_REGIONS, 'row', 'column', 'cell', 'block'];
  const name = words.expect(new RegExp(`(${regions.join('|')})\\b`), 'a number or a region', regions);
  const span = (): [number, number] => {
    const first = words.integer();
    return [first, name === 'block' && words.take(/\.\./, '', '') ? words.integer() : first];
  };
  if (name === 'row') return { rows: span(), columns: [0, -1] };
  if (name === 'column') return { rows: [0, -1], columns: span() };
  if (name !== 'cell' && name !== 'block') return name as Region;
  const isBracketed = words.skip(/[[(]/);
  const rows = span();
  if (!words.take(/,/, '', '')) words.fail('expected a comma and then the column');
  const columns = span();
  if (isBracketed && !words.skip(/[\])]/)) words.fail('expected a closing bracket');
  return { rows, columns };
}

/** Reads a text word by word, and writes it out again with even spacing. */
class Words {
  private rest: string;
  private written = '';

  constructor(private readonly text: string) {
    const plain: Record<string, string> = { '≤': '<=', '≥': '>=', '−': '-', '==': '=', '×': '*', '·': '*' };
    this.text = printable(text)
      .replace(/[≤≥−×·]|==/g, (sign) => plain[sign])
      .toLowerCase()
      .replace(/(?<![a-z])x+(?![a-z])/g, (marks) => marks.toUpperCase())
      .trim();
    if (this.text.replace(/\s/g, '').length > MAX_LENGTH)
      throw new InputError(`${quote(text)} is past the limit of ${MAX_LENGTH} characters`);
    this.rest = this.text;
  }

  take(word: RegExp, after = ' ', before?: ''): string | null {
    const [found] = new RegExp(`^(?:${word.source})`).exec(this.rest) ?? [];
    if (found === undefined) return null;
    this.rest = this.rest.slice(found.length).trimStart();
    this.written = (before === '' ? this.written.trimEnd() : this.written) + found + after;
    return found;
  }

  /** Reads a word, and leaves it out of the normal form of the text. */
  skip(word: RegExp): boolean {
    const { written } = this;
    const isThere = this.take(word) !== null;
    this.written = written;
    return isThere;
  }

  expect(word: RegExp, what: string, names: string[] = []): string {
    const hint = (): string =>
      didYouMean(/^\w*/.exec(this.rest)?.[0] ?? '', [...names, 'each', 'some', 'connected', 'acyclic']);
    return this.take(word) ?? this.fail(`expected ${what}${names.length > 0 ? hint() : ''}`);
  }

  integer(): number {
    return this.limited(this.expect(/-?\d+/, 'a whole number'));
  }

  limited(digits: string): number {
    // Adding 0 turns -0 into 0.
    return Math.abs(Number(digits)) <= MAX_NUMBER
      ? Number(digits) + 0
      : this.fail(`a number is past the limit of ${MAX_NUMBER}`);
  }

  rectangle<Row extends { length: number }>(rows: Row[]): Row[] {
    return rows.every(({ length }) => length === rows[0].length)
      ? rows
      : this.fail('the rows differ in length');
  }

  finish(): string {
    if (this.rest !== '') this.fail('expected the end');
    return this.written.trimEnd();
  }

  fail(cause: string): never {
    const [word] = this.rest.split(' ');
    const advice = /^(or\b|not\b|\|\||!=|≠)/.test(word)
      ? '. There is no "or" and no "not": ask about each case in turn'
      : '';
    const place = word ? `${quote(word)} (character ${this.text.length - this.rest.length + 1})` : 'the end';
    throw new InputError(`in ${JSON.stringify(this.text)}, at ${place}: ${cause}${advice}`);
  }
}
