// `list` by the sweep: the paths of the diagram, from the sparsest up. Finding a board costs far less than holding it
// to the rules, so other threads do that, a batch at a time.

import type { Path } from '../../solve/sweep/paths.js';
import type { Board } from '../../trusted/base/board.js';
import type { OnItem } from '../../trusted/base/listing.js';
import { offThread, threadTask } from '../../trusted/base/threads.js';
import type { Permutation } from '../../trusted/boards/geometry.js';
import { type PenultQuestion, questionGame } from '../../trusted/placement/question.js';
import { accepted, type SweptPenults } from './penults.js';

const BATCH_CELLS = 2 ** 17;
/** One thread cannot feed more. */
const MOST_CHECKS = 4;

interface Listing {
  /** A board is listed only if it comes before its images under these. */
  images: Permutation[];
  limit: number;
  threads: number;
  signal: AbortSignal;
}

interface Listed {
  board: Board;
  tokens: number;
}

export async function listSwept(
  penults: SweptPenults,
  listing: Listing,
  onPenult: OnItem<Listed>,
): Promise<{ status: 'complete' | 'undecided'; listed: number }> {
  const { question } = penults;
  const { threads, signal } = listing;
  const waiting: { batch: Listed[]; checked: Promise<unknown> }[] = [];
  let listed = 0;
  const handOver = async (kept: number): Promise<boolean> => {
    for (const { batch, checked } of waiting.splice(0, Math.max(waiting.length - kept, 0))) {
      await checked;
      for (const penult of batch) {
        if (signal.aborted) return false;
        listed++;
        const reading = onPenult(penult);
        // A list has millions of boards, and most readers never make it wait.
        if (reading) await reading;
      }
    }
    return !signal.aborted;
  };
  for (const batch of batchesOf(penults, listing)) {
    const marks = batch.map(({ board }) => board.join('')).join('');
    const checked = offThread(checkTask, { question, marks }, { signal });
    // A failure is thrown in its turn.
    checked.catch(() => {});
    waiting.push({ batch, checked });
    if (!(await handOver(Math.min(threads - 1, MOST_CHECKS)))) return { status: 'undecided', listed };
  }
  return { status: (await handOver(0)) ? 'complete' : 'undecided', listed };
}

function* batchesOf(penults: SweptPenults, { images, limit }: Listing): Generator<Listed[]> {
  const { stepOf } = penults;
  const precedes = (path: Path, image: Permutation): boolean => {
    const cell = image.findIndex((to, from) => path[stepOf[to]] !== path[stepOf[from]]);
    return cell < 0 || path[stepOf[cell]] === 0;
  };
  let batch: Listed[] = [];
  let [found, cells] = [0, 0];
  for (const tokens of penults.sizes()) {
    for (const path of penults.pathsWith(tokens)) {
      if (images.every((image) => precedes(path, image))) {
        batch.push({ board: penults.boardOf(path), tokens });
        if (++found === limit) return yield batch;
      }
      cells += stepOf.length;
      if (cells < BATCH_CELLS) continue;
      yield batch;
      [batch, cells] = [[], 0];
    }
  }
  yield batch;
}

/** `marks` is the rows of all the boards, end to end. */
function checkBoards({ question, marks }: { question: PenultQuestion; marks: string }): void {
  const game = questionGame(question);
  for (let at = 0; at < marks.length; ) {
    const board: Board = [];
    for (; board.length < game.rows; at += game.columns) board.push(marks.slice(at, at + game.columns));
    accepted(question, board, game);
  }
}

const checkTask = threadTask(import.meta.url, checkBoards);
