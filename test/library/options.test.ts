// No public call ignores a key or an option, since it would then answer another question.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { scratch } from '../cli.js';

const penult = { ...library };
const { InputError } = penult;
const TAK = { game: 'tak', size: 2 };
const STRIP = { game: 'tak', size: [2, 'n'] };
const GRID = { permutation: '2143' };
const BOARD = ['X.', '..'];
const HEAP = penult.nimHeap(1);
const STORED = 'test/fixtures/v1/certificates';
const ignore = () => {};
const picture = () => penult.boardPicture('tak', BOARD);

/** The calls that search: a query, then any other arguments, then options. */
const SEARCHES = {
  minPenult: [TAK],
  maxPenult: [TAK],
  findPenult: [TAK],
  penultSizes: [TAK],
  countPenults: [TAK],
  listPenults: [TAK, ignore],
  minPenultFormula: [STRIP],
  maxPenultFormula: [STRIP],
  penultRecurrence: [STRIP],
  encodeQuestion: [TAK],
  decodeAnswer: [TAK, 'UNSAT'],
  windowBound: [{ window: 'cross' }],
  findWinner: [TAK],
  evaluateSum: [{ summands: [TAK] }],
  countRooks: [GRID],
  findRooks: [GRID],
  mostRooks: [GRID],
  listRooks: [GRID, ignore],
  gridWithRooks: [{ placements: 2 }],
  surveyRooks: [{ side: 2 }],
  decideHex: [{ pattern: '_A/..' }],
};

/** The other calls, each with the arguments that hold `key` where it would be lost. */
const OTHERS = {
  takBounds: (key) => [{ ...TAK, ...key }],
  constructPenult: (key) => [{ ...TAK, ...key }],
  verifyBoard: (key) => ['tak', BOARD, key],
  verifyRooks: (key) => [{ ...GRID, ...key }, []],
  checkCertificate: (key) => [`${STORED}/min-tak-4`, key],
  checkLratProof: (key) => [...['cnf', 'lrat'].map((end) => `${STORED}/min-tak-4/tokens-0-5.0.${end}`), key],
  checkViprProof: (key) => [`${STORED}/window-best-4-ilp/weight-0-2.vipr`, key],
  exportLean: (key) => [`${STORED}/min-tak-4`, scratch(), key],
  runInstances: (key) => [['test/fixtures/v1/instance.json'], key],
  runWorker: (key) => [key],
  readBoards: (key) => ['X.', 'file', key],
  readHexPattern: (key) => ['_A/..', key],
  readHexPatterns: (key) => ['_A/..', key],
  boardPicture: (key) => ['tak', BOARD, key],
  windowPicture: (key) => [[[1]], key],
  crosswordPicture: (key) => [GRID, key],
  hexPicture: (key) => [penult.readHexPattern('_A/..'), key],
  hexLadderPosition: (key) => [penult.readHexPattern('+R/+.'), { kind: 'escape2', distance: 1, ...key }],
  writeSvg: (key) => [picture(), key],
  writePng: (key) => [picture(), key],
  writeTikz: (key) => [picture(), key],
  writeHtml: (key) => [{ title: 'A page', ...key }],
  writeLean: (key) => [{ game: 'tak', board: ['..', '..'], ...key }],
  writeCsv: (key) => [[{ n: 1 }], key],
  writeLatexTable: (key) => [[{ n: 1 }], key],
  writeBFile: (key) => [[{ n: 1, value: '1' }], key],
  grundyFunction: (key) => [HEAP, key],
  grundyValue: (key) => [HEAP, key],
  outcomeOf: (key) => [HEAP, key],
  winningOptions: (key) => [HEAP, key],
  equivalent: (key) => [HEAP, HEAP, key],
};

const WITHOUT_KEYS =
  `InputError RunError addHexPatterns byAntidiagonals matrixOf mex nimHeap nimSum readCrosswords readGraphs
  readRules readWeights reduceHexPattern rulesFromFunction shiftHexPattern sumOf takRecordsPicture writeBoard writeCrossword
  writeHexPattern writeHexboard writeIpuz`.split(/\s+/);

/** The call's result, or else the InputError with which it refuses. */
async function attempt(name, ...args) {
  try {
    return await penult[name](...args);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const refusal = (text) =>
  expect.objectContaining({ name: 'InputError', message: expect.stringContaining(text) });

test('every export is in one of the lists above', () => {
  const listed = [...Object.keys(SEARCHES), ...Object.keys(OTHERS), ...WITHOUT_KEYS];
  expect(Object.keys(penult).sort()).toEqual(listed.sort());
});

test.each(Object.keys(OTHERS))('%s refuses a misspelt key', async (name) => {
  expect(await attempt(name, ...OTHERS[name]({ wher: ['row 0 = 0'] }))).toEqual(refusal('wher'));
});

describe.each(Object.entries(SEARCHES))('%s', (name, [query, ...rest]) => {
  const ask = (options) => attempt(name, query, ...rest, options);

  test('refuses a misspelt key in its query and in its options', async () => {
    expect(await attempt(name, { ...query, givens: [] }, ...rest)).toEqual(refusal('givens'));
    expect(await ask({ upToSymetry: true })).toEqual(refusal('upToSymetry'));
    expect(await ask({ where: ['row 0 = 0'] })).toEqual(refusal('where'));
  });

  test('refuses a senseless value of each option, which shows that it reads the option or lacks it', async () => {
    const senseless = {
      timeLimit: -1,
      threads: 0,
      memory: -1,
      seed: 0.5,
      limit: 0,
      reach: 0,
      method: 'swep',
      solver: 'no-such-solver',
      proofFormat: 'txt',
      format: 'pdf',
    };
    const ignored = [];
    for (const [key, value] of Object.entries(senseless))
      if (!((await ask({ [key]: value })) instanceof InputError)) ignored.push(key);
    expect(ignored).toEqual([]);
  });

  test('certifies, and keeps a certificate or a checkpoint, or else refuses to', async () => {
    const certified = await ask({ certify: true, threads: 1 });
    expect(certified instanceof InputError || certified.certified).toBe(true);
    for (const key of ['certificate', 'checkpoint']) {
      const path = join(scratch(), key);
      expect((await ask({ [key]: path, threads: 1 })) instanceof InputError || existsSync(path), key).toBe(
        true,
      );
    }
  });
});

test.each([
  ['surveyRooks', [{ side: 4, permutation: true }], 'did you mean permutations?'],
  ['countRooks', [{ ...GRID, givens: [[0, 2]] }], 'did you mean given?'],
  ['listPenults', [TAK, ignore, { limit: 1, certify: true }], 'limit'],
  ['evaluateSum', [{ summands: [{ ...TAK, misere: true }] }], 'misere'],
  ['decideHex', [{ pattern: '_A/..' }, { reach: 5 }], 'only to ladders'],
  ['gridWithRooks', [7], 'expected object'],
])('%s refuses %j', async (name, args, cause) => {
  expect(await attempt(name, ...args)).toEqual(refusal(cause));
});

describe.each([
  ['listPenults', { game: 'tak', size: 3 }, {}, 6],
  ['listPenults', { game: 'tak', size: 3 }, { method: 'sat' }, 6],
  ['listRooks', GRID, {}, 5],
])('%s of %j with %j', (name, query, options, total) => {
  test('waits for a callback that returns a promise', async () => {
    let [busy, seen] = [false, 0];
    const slowly = async () => {
      expect(busy).toBe(false);
      busy = true;
      await setTimeout(2);
      [busy, seen] = [false, seen + 1];
    };
    expect(await penult[name](query, slowly, options)).toMatchObject({ status: 'complete', listed: total });
    expect(seen).toBe(total);
  });

  test('can be iterated to its end, or left early', async () => {
    const [whole, left, items] = [penult[name](query, options), penult[name](query, options), []];
    for await (const item of whole) items.push(item);
    expect([items.length, whole.result.status]).toEqual([total, 'complete']);
    for await (const _ of left) break;
    expect(left.result).toMatchObject({ status: 'undecided', listed: 1 });
  });
});

test('a query may name the file of its board', async () => {
  const size = `mask:${join(scratch({ 'mask.txt': '.#\n..' }), 'mask.txt')}`;
  for (const [name, [query, ...rest]] of Object.entries(SEARCHES).filter(([, [query]]) => query === TAK))
    expect(await attempt(name, { ...query, size }, ...rest), name).toMatchObject({
      question: { size: { mask: ['.#', '..'] } },
    });
});

test('every type that a signature uses is exported', () => {
  expect(readFileSync('api/penult.api.md', 'utf8').match(/^(interface|type|class) \w+/gm)).toBeNull();
});
