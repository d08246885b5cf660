import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reading } from '../support/files.js';
import { MANIFEST } from './manifest.js';

/** The certificates at `path`: itself, or its subfolders if it holds those of a range. */
export function certificateFolders(path: string): string[] {
  return reading(path, () => {
    if (!statSync(path).isDirectory() || existsSync(join(path, MANIFEST))) return [path];
    const inner = readdirSync(path, { withFileTypes: true })
      .filter(
        (entry) =>
          entry.isDirectory() &&
          (/^\d+x\d+$/.test(entry.name) || existsSync(join(path, entry.name, MANIFEST))),
      )
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return inner.length > 0 ? inner.map((name) => join(path, name)) : [path];
  });
}
