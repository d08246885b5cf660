// The questions about penults that an instance file may ask.

import { boundsQuestion, takBounds } from '../penults/construct/bounds.js';
import { constructPenult, constructQuestion } from '../penults/construct/construct.js';
import { countPenults } from '../penults/counts.js';
import { findPenult, maxPenult, minPenult, penultSizes } from '../penults/extremal.js';
import { isStrip } from '../penults/formula/question.js';
import { optimumFormula } from '../penults/formula/solve.js';
import { sweepCarries } from '../penults/sweep/carries.js';
import { InputError } from '../trusted/base/errors.js';
import { quote } from '../trusted/base/text.js';
import { questionOf } from '../trusted/placement/query.js';
import { allowedTokens } from '../trusted/placement/question.js';
import type { Answerer } from './answerer.js';

const SEARCHES = { min: minPenult, max: maxPenult, find: findPenult, sizes: penultSizes };

export const answer: Answerer = async (question, options) => {
  const { command } = question;
  if (command === 'construct')
    return { result: constructPenult(constructQuestion(question)), basis: 'witness' };
  if (command === 'bounds') return { result: takBounds(boundsQuestion(question)), basis: 'search' };
  if (command === 'count') {
    const asked = questionOf(command, question);
    // The sweep is exhaustive, and reaches totals that no proof does.
    const result = await countPenults(asked, {
      ...options,
      certify: options.certify && !sweepCarries(asked),
    });
    return { result, basis: result.certified ? 'proof' : sweepCarries(asked) ? 'search' : 'solver' };
  }
  if (command !== 'min' && command !== 'max' && command !== 'find' && command !== 'sizes') {
    throw new InputError(`an instance cannot ask ${quote(command)}`);
  }
  if ((command === 'min' || command === 'max') && 'size' in question && isStrip(question.size))
    return { result: await optimumFormula(command, question, options), basis: 'search' };
  const result = await SEARCHES[command](questionOf(command, question), options);
  const [least, most] = allowedTokens(result.question);
  const refutesNothing =
    'sizes' in result ? result.sizes.length === most - least + 1 : result.status === 'found';
  const witnessed = refutesNothing && typeof result.question.tokens !== 'string';
  const bases = 'lower' in result ? [result.lowerBasis, result.upperBasis] : [result.basis];
  const isOwn = bases.includes('sweep') || bases.includes('counting');
  return { result, basis: witnessed ? 'witness' : result.certified ? 'proof' : isOwn ? 'search' : 'solver' };
};
