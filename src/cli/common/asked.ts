// What was asked about the boards of a placement game, as a title.

import { boardInWords } from '../../trusted/boards/size.js';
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

/** Null for a question of another subject. `boards` replaces the question's own size, as "m × n" does for a matrix. */
export function askedInWords(asked: object, boards?: string): string | null {
  if (!('size' in asked)) return null;
  const question = asked as PenultQuestion;
  const { score, game } = question;
  const command: string = question.command;
  const where = boards ?? boardInWords(question.size);
  if (command === 'bounds')
    return `Known bounds on the fewest tokens in ${where} penults of ${gameTitle(game)}`;
  if (command === 'construct') return `Constructed ${where} penults of ${gameTitle(game)}`;
  if (command === 'winner') {
    const { board, misere } = asked as { board?: unknown; misere?: boolean };
    return `The player who wins ${gameTitle(game)} on ${where}${misere ? ' in misère play' : ''}${board ? ', from the given board' : ''}`;
  }
  if (!Object.hasOwn(OPENINGS, command)) return null;
  const best = score && `The ${command === 'min' ? 'least' : 'greatest'} ${scoreInWords(score)} of`;
  return `${best ?? OPENINGS[command]} ${penultsInWords(question, undefined, where)}`;
}

/** What the command said was asked, or else what its one question shows. */
export function titleOf({ title, reports }: Answers): string | null {
  const questions = reports.flatMap(({ json }) => ('question' in json && json.question) || []);
  const sizes = new Set(questions.map((question) => JSON.stringify(Object(question).size)));
  // Strips of several widths are the only results that have several sizes and no layout.
  const inWords = (question: PenultQuestion): string | null =>
    askedInWords(
      question,
      sizes.size > 1 ? boardInWords(question.size).replace(/\d+(?=xn)|(?<=nx)\d+/, 'm') : undefined,
    );
  const titles = new Set(
    questions.map((question) => ('size' in Object(question) ? inWords(question as PenultQuestion) : null)),
  );
  return title ?? (titles.size === 1 ? [...titles][0] : null);
}
