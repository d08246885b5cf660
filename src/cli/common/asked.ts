// What was asked about the boards of a placement game, as a title.

import { placementInWords } from '../../trusted/impartial/question.js';
import { penultsInWords, scoreInWords } from '../../trusted/placement/query.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import { gameTitle } from '../../trusted/placement/rules.js';
import type { Answers } from './report.js';

const OPENINGS: Record<string, string> = {
  min: 'The fewest tokens in',
  max: 'The most tokens in',
  sizes: 'The token counts of',
  count: 'The number of',
  find: 'Whether there are',
  decode: "Another solver's answer to whether there are",
  list: 'The',
};

/** Null for a question of another subject. `size` replaces the question's own, as "m × n" does for a matrix. */
export function askedInWords(asked: object, size?: string): string | null {
  const question = asked as PenultQuestion;
  const { score, game } = question;
  const command: string = question.command;
  if (!('size' in asked)) return null;
  const where = size ?? question.size.join('x');
  if (command === 'bounds')
    return `Known bounds on the fewest tokens in ${where} penults of ${gameTitle(game)}`;
  if (command === 'construct') return `Constructed ${where} penults of ${gameTitle(game)}`;
  if (command === 'winner') {
    const words = placementInWords({ ...question, board: null }).replace(/ on \d+x\d+$/, '');
    return `The player who wins ${words} on ${where}${'board' in asked && asked.board ? ', from the given board' : ''}`;
  }
  if (!Object.hasOwn(OPENINGS, command)) return null;
  const best = score && `The ${command === 'min' ? 'least' : 'greatest'} ${scoreInWords(score)} of`;
  return `${best ?? OPENINGS[command]} ${penultsInWords(question).replace(/^\S+ /, where && `${where} `)}`;
}

/** What the command said was asked, or else what its one question shows. */
export function titleOf({ title, reports }: Answers): string | null {
  const questions = reports.flatMap(({ json }) => ('question' in json && json.question) || []);
  const sizes = new Set(questions.map((question) => JSON.stringify(Object(question).size)));
  const titles = new Set(
    questions.map((question) => askedInWords(question, sizes.size > 1 ? '' : undefined)),
  );
  return title ?? (titles.size === 1 ? [...titles][0] : null);
}
