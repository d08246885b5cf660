import { encodePenults, tokenVariable } from '../../encodings/penults.js';
import { allCells, boardWhere } from '../../src/trusted/base/board.js';
import { questionOf } from '../../src/trusted/placement/query.js';
import { allowedTokens, questionSize } from '../../src/trusted/placement/question.js';
import { modelsOver } from '../models.js';

/** The boards of the formula's models. No rule has judged them, and a token on a hole would show. */
export async function modelsOf(query, { cuts = [], ...subject } = {}) {
  const question = questionOf(query.score ? 'min' : 'list', query);
  const { rows, columns, holes } = questionSize(question);
  const asked = { tokens: allowedTokens(question), symmetryBreaking: false, ...subject };
  const found = await modelsOver(
    encodePenults(question, asked, cuts).clauses,
    allCells({ rows, columns }).map(tokenVariable),
  );
  return found.map((values) =>
    boardWhere(
      { rows, columns, holes: new Set([...(holes ?? [])].filter((hole) => !values[hole])) },
      (cell) => values[cell] === 1,
    ),
  );
}

export const sorted = (boards: string[][]) => boards.map((board) => board.join('/')).sort();
