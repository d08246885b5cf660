// A question's symmetries, found on another thread: with many winning sets that takes seconds, and a stop must be heard.

import { offThread, threadTask } from '../../trusted/base/threads.js';
import type { Permutation } from '../../trusted/boards/geometry.js';
import type { PenultQuestion } from '../../trusted/placement/question.js';
import {
  type Group,
  groupInWords,
  questionGroup,
  questionSymmetries,
} from '../../trusted/placement/restrictions.js';

const groupTask = threadTask(import.meta.url, questionGroup);
const symmetriesTask = threadTask(import.meta.url, questionSymmetries);

/** It has no members if it was stopped. */
export async function findGroup(question: PenultQuestion, signal?: AbortSignal): Promise<Group> {
  return (
    (await offThread(groupTask, question, { signal })) ?? { words: groupInWords(question), members: null }
  );
}

/** None if it was stopped. */
export async function findSymmetries(question: PenultQuestion, signal: AbortSignal): Promise<Permutation[]> {
  return (await offThread(symmetriesTask, question, { signal })) ?? [];
}
