import { encodePenultProgram } from '../../encodings/penult-programs.js';
import type { PenultSubject } from '../../encodings/penults.js';
import type { PenultQuestion } from '../rules/question.js';
import type { CheckContext } from './evidence.js';
import type { ViprRefutation } from './manifest.js';
import { checkViprRefutation } from './vipr.js';

/** Returns if the refutation shows that no penult of the question has the subject's tokens. */
export function checkPenultProgram(
  refutation: ViprRefutation,
  question: PenultQuestion,
  subject: PenultSubject,
  context: CheckContext,
): Promise<void> {
  return checkViprRefutation(refutation, (cuts) => encodePenultProgram(question, subject, cuts), context);
}
