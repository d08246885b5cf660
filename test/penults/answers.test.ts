import { expect, test } from 'vitest';
import { decodeAnswer } from '../../src/penults/commands/exchange.js';

const TAK = { game: 'tak', size: 3 } as const;
const MODEL = '1 2 -3 -4 -5 6 -7 -8 -9 10 0\n';

test.each([MODEL, `s SATISFIABLE\nSAT\n${MODEL}`, 'x1 1\nx2 1\nx6 1\nx10 1'])(
  '%j is the diagonal',
  async (answer) => {
    expect(await decodeAnswer(TAK, answer)).toMatchObject({ board: ['X..', '.X.', '..X'] });
  },
);

test.each([
  ['1 2 0\n-3 0\n', 'expected a SAT'],
  ['s SATISFIABLE\nSAT\n', 'no value for variable 2'],
  ['profit 1\ncost 0', "none of the board's variables"],
  ['Optimal - objective value 3.0\n', "none of the board's variables"],
])('%j is refused', async (answer, cause) => {
  await expect(decodeAnswer(TAK, answer)).rejects.toThrow(cause);
});

test('a solution that leaves out its zeros is the empty board where that is a penult', async () => {
  const query = { game: 'tic', size: 2 } as const;
  expect(await decodeAnswer(query, 'Optimal - objective value 0\n')).toMatchObject({ board: ['..', '..'] });
  await expect(decodeAnswer(query, 'profit 1')).rejects.toThrow('none of');
});
