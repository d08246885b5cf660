// Folders of certificates, as a range of sizes leaves them or an author arranges them.

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isNotJunk } from 'junk';
import { InputError } from '../trusted/base/errors.js';
import { openingOf, reading, readLimited } from '../trusted/base/files.js';
import { quote } from '../trusted/base/text.js';
import { KINDS } from '../trusted/boards/kinds.js';
import { type BoardSize, boardName } from '../trusted/boards/size.js';
import { MANIFEST, MAX_MANIFEST_BYTES } from '../trusted/certificate/manifest.js';
import { isStrip, stripName } from '../trusted/strips/question.js';

const KIND = `(edges-)?(${Object.keys(KINDS).join('|')})-`;

/** The subfolder of one size of a range, of one width of a strip, or of one board of a file. */
export const PART = new RegExp(String.raw`^((\d+x|board-|${KIND})\d+(x\d+)*|(${KIND})?(\d+xn|nx\d+))$`);

/** The name of a size or a board as that of a folder, which on Windows cannot have a colon. */
export function partName(name: string): string {
  return name.replace(/[: ]/g, '-');
}

export const INDEX = 'README.md';
export const INDEX_TITLE = '# A set of Penult certificates';

/** How the README of one certificate begins. */
export const README_TITLE = '# A Penult certificate';

function opensWith(path: string, title: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true && openingOf(path).startsWith(title);
}

/** Whether the file is the index that Penult wrote for a set, and not a README of the user's. */
export function isIndex(path: string): boolean {
  return basename(path) === INDEX && opensWith(path, INDEX_TITLE);
}

/** What a folder holds, but for what file managers, editors and git leave in it. */
export function namesIn(folder: string): string[] {
  return reading(folder, () => readdirSync(folder))
    .filter((name) => isNotJunk(name) && !/^\.git(attributes|ignore|keep)?$/.test(name))
    .sort(inOrder);
}

const inOrder = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** The subfolders that the folder's index lists, whether or not they are still there. */
function listedIn(folder: string): string[] {
  const index = join(folder, INDEX);
  const text = isIndex(index) ? readLimited(index, MAX_MANIFEST_BYTES).toString() : '';
  return [...text.matchAll(/^## \[(.+?)\]/gm)].map(([, name]) => name).filter((name) => PART.test(name));
}

/** Refuses a folder that holds anything but such subfolders, their index, and reports on them named index.*. */
export function requireFolderOfCertificates(path: string | undefined): void {
  if (!path || !existsSync(path)) return;
  const stray = namesIn(path).find(
    (name) => !PART.test(name) && !/^index\.\w+$/.test(name) && !isIndex(join(path, name)),
  );
  if (stray === undefined) return;
  throw new InputError(
    `this folder is neither empty nor a set of certificates, one for each size or board: it holds ${quote(stray)}`,
    { file: path },
  );
}

export interface Contents {
  /** Each holds a certificate, or by its name, its README, its proofs or the set's index should. */
  certificates: string[];
  /** The folders that hold none at any depth, and the links that lead nowhere. */
  passedOver: string[];
}

/** The certificates at `path` and under it, at any depth and through links. If there are none, `path` stands for one. */
export function certificatesUnder(path: string): Contents {
  const entered = new Set<string>();
  const visit = (at: string): Contents => {
    const isPart = at !== path && PART.test(basename(at));
    const found = existsSync(at) ? statSync(at) : null;
    if (!found?.isDirectory())
      return { certificates: isPart ? [at] : [], passedOver: found || isPart ? [] : [at] };
    const [names, real] = [namesIn(at), realpathSync(at)];
    const isNew = !entered.has(real);
    entered.add(real);
    const expected = [...new Set([...names, ...listedIn(at)])].sort(inOrder);
    const inner = isNew ? expected.map((name) => visit(join(at, name))) : [];
    const below = inner.flatMap(({ certificates }) => certificates);
    const hasProofs = names.some((name) => /\.(lrat|vipr|sweep)$/.test(name));
    const isMarked = names.includes(MANIFEST) || opensWith(join(at, INDEX), README_TITLE);
    const isOne = isMarked || (isNew && below.length === 0 && (isPart || hasProofs));
    const certificates = isOne ? [at, ...below] : below;
    const isBare = isNew && certificates.length === 0;
    return { certificates, passedOver: isBare ? [at] : inner.flatMap(({ passedOver }) => passedOver) };
  };
  const contents = visit(path);
  return contents.certificates.length > 0 ? contents : { certificates: [path], passedOver: [] };
}

/** Why a folder that is named after a size is the wrong one for this question's certificate, if it is. */
export function misfiling(folder: string, question: object | null): string | null {
  const name = basename(resolve(folder));
  if (!question || !('size' in question) || !PART.test(name) || name.startsWith('board-')) return null;
  const size = isStrip(question.size) ? stripName(question.size) : boardName(question.size as BoardSize);
  // Where the rules wrap a range of rectangles, the folders are named after the rectangles.
  if (name === partName(size) || name === size.replace(/^(torus|cylinder):/, '')) return null;
  return `the folder is named ${name}, but its certificate is about ${size}`;
}
