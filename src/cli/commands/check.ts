import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { certificatesUnder, isIndex, misfiling } from '../../io/certificate-folders.js';
import { InputError } from '../../trusted/base/errors.js';
import type { Limits } from '../../trusted/base/limits.js';
import { printable } from '../../trusted/base/text.js';
import { MANIFEST } from '../../trusted/certificate/manifest.js';
import type { CheckResult } from '../../trusted/certificate/verdict.js';
import { checkCertificate } from '../../trusted/check.js';
import { checkLratProof, checkViprProof } from '../../trusted/proof-files.js';
import { defineAction } from '../common/define.js';
import { EXIT, type Report } from '../common/report.js';

export function define(command: Command): void {
  command
    .argument('<path>', 'a certificate folder, a folder of them, a DIMACS file or a .vipr file')
    .argument('[proof]', "the DIMACS file's LRAT proof, text or binary; - for standard input");
  const examples = [
    'check out/tak7',
    'check out --out report.html',
    'check formula.cnf proof.lrat',
    'check proof.vipr',
  ];
  defineAction(
    command,
    { options: ['timeLimit', 'threads'], formats: ['csv', 'tex', 'html'], judges: true, examples },
    async (run) => {
      const isVipr = (word: string): boolean => word === '-' || /\.vipr$/i.test(word);
      const [first, second] = run.args;
      if (second !== undefined && /\.lrat$/i.test(first))
        throw new InputError('give the formula first, and then its proof');
      run.describe('What the check found');
      const given = await run.pathOf(first);
      const path = isIndex(given) ? dirname(given) : given;
      if (second !== undefined)
        return run.emit(report(await checkLratProof(path, await run.pathOf(second), run.options)));
      if (isVipr(first)) return run.emit(report(await checkViprProof(path, run.options)));
      const { certificates, passedOver } = certificatesUnder(path);
      for (const manifest of certificates.map((folder) => join(folder, MANIFEST)).filter(existsSync))
        run.protect(manifest);
      for (const other of passedOver) run.progress.say(`${other} holds no certificate, so it is skipped.`);
      for (const folder of certificates) {
        if (run.signal.aborted) break;
        if (folder === path) {
          const result = await checkCertificate(path, run.options);
          const doubt = misfiling(path, result.question);
          if (doubt) run.progress.say(`Note: ${doubt}.`);
          run.emit(withSection(report(result), result, folder));
        } else {
          const result = await checkMember(folder, run.options);
          run.emit(withSection(report(result, folder), result, folder), { tight: true });
        }
      }
    },
  );
}

/** In a set, a reader takes each folder's name for its size. */
async function checkMember(folder: string, limits: Limits): Promise<CheckResult> {
  const invalid = { valid: false, claim: null, finished: null, question: null } as const;
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    return { ...invalid, reason: 'it is not a folder, nor a link to one' };
  const result = await checkCertificate(folder, limits);
  const reason = misfiling(folder, result.question);
  return reason ? { ...invalid, reason } : result;
}

/** What draws the boards is loaded only for a page. */
function withSection(checked: Report, result: CheckResult, folder: string): Report {
  return {
    ...checked,
    section: async (pageFolder) => (await import('./check-page.js')).sectionOf(result, folder, pageFolder),
  };
}

function report(result: CheckResult, folder?: string): Report {
  const { valid, finished, claim, reason } = result;
  const [text, exit] = valid
    ? [
        `${finished ? 'Valid' : 'Valid, but not finished'}. ${claim}`,
        finished ? EXIT.answered : EXIT.undecided,
      ]
    : [
        `${valid === null ? 'Undecided' : 'Not valid'}: ${reason}.`,
        valid === null ? EXIT.undecided : EXIT.checkFailed,
      ];
  const outcome = valid ? (finished ? 'valid' : 'not finished') : valid === null ? 'undecided' : 'not valid';
  const row = { result: outcome, 'claim or reason': claim ?? reason };
  if (folder === undefined) return { json: result, text, exit, rows: [row] };
  return {
    json: { ...result, folder },
    text: `${printable(folder)}: ${text}`,
    exit,
    rows: [{ certificate: folder, ...row }],
  };
}
