// The questions about penults that an instance file may ask.

import { COUNT_KEYS, countPenults } from '../penults/commands/count.js';
import { findPenult, maxPenult, minPenult, penultSizes } from '../penults/commands/extremal.js';
import { boundsQuestion, takBounds } from '../penults/construct/bounds.js';
import { constructPenult, constructQuestion } from '../penults/construct/construct.js';
import { penultRecurrence } from '../penults/formula/counts.js';
import { stripQuestionOf } from '../penults/formula/question.js';
import { FORMULA_KEYS, optimumFormula } from '../penults/formula/solve.js';
import { InputError } from '../trusted/base/errors.js';
import { pickKeys } from '../trusted/base/keys.js';
import { quote } from '../trusted/base/text.js';
import { questionOf } from '../trusted/placement/query.js';
import { allowedTokens } from '../trusted/placement/question.js';
import { isStrip } from '../trusted/strips/question.js';
import type { Answerer, CaseBasis } from './answerer.js';

const SEARCHES = { min: minPenult, max: maxPenult, find: findPenult, sizes: penultSizes };

export const answer: Answerer = async (question, options) => {
  const { command } = question;
  if (command === 'construct')
    return { result: constructPenult(constructQuestion(question)), basis: 'witness' };
  if (command === 'bounds') return { result: takBounds(boundsQuestion(question)), basis: 'search' };
  const ofStrip = 'size' in question && isStrip(question.size);
  if (command === 'count' && ofStrip) {
    const result = await penultRecurrence(
      stripQuestionOf(command, question),
      pickKeys(options, FORMULA_KEYS),
    );
    return { result, basis: basisOf(result, []) };
  }
  if (command === 'count') {
    const result = await countPenults(questionOf(command, question), pickKeys(options, COUNT_KEYS));
    return { result, basis: basisOf(result, [result.basis]) };
  }
  if (command !== 'min' && command !== 'max' && command !== 'find' && command !== 'sizes') {
    throw new InputError(`an instance cannot ask ${quote(command)}`);
  }
  if ((command === 'min' || command === 'max') && ofStrip) {
    const result = await optimumFormula(command, question, pickKeys(options, FORMULA_KEYS));
    return { result, basis: basisOf(result, [result.lowerBasis, result.upperBasis]) };
  }
  const result = await SEARCHES[command](questionOf(command, question), options);
  const [least, most] = allowedTokens(result.question);
  const refutesNothing =
    'sizes' in result ? result.sizes.length === most - least + 1 : result.status === 'found';
  const witnessed = refutesNothing && typeof result.question.tokens !== 'string';
  const bases = 'lower' in result ? [result.lowerBasis, result.upperBasis] : [result.basis];
  return { result, basis: witnessed ? 'witness' : basisOf(result, bases) };
};

function basisOf({ certified }: { certified: boolean }, bases: (string | null)[]): CaseBasis {
  if (certified) return 'proof';
  return bases.includes('solver') ? 'solver' : 'search';
}
