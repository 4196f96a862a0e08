import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../core/input-error.ts';
import type { OutputFile } from '../export/files.ts';

/** Files take their names only once all are whole, so a failed or interrupted export leaves the folder as it was. */
export async function writeFiles(folder: string, files: OutputFile[], list = console.log): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const paths = files.map(({ name, nameIfTaken = name }) =>
    join(folder, existsSync(join(folder, name)) ? nameIfTaken : name),
  );
  const blocked = paths.find((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  if (blocked) throw new InputError(`${blocked} is a folder, so nothing was written`);

  for (const [signal, status] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const) {
    process.once(signal, () => {
      console.error('stopped: nothing was written');
      process.exit(status);
    });
  }
  const staging = mkdtempSync(join(folder, '.orogen-'));
  process.once('exit', () => rmSync(staging, { recursive: true, force: true }));
  for (const { name, content } of files) {
    // Created at once, since a file that appeared during the clean-up would keep the staging folder there.
    writeFileSync(join(staging, name), '');
    await writeFile(join(staging, name), content, { flag: 'r+' });
  }
  for (const [i, { name }] of files.entries()) {
    renameSync(join(staging, name), paths[i]);
    list(paths[i]);
    if (paths[i] !== join(folder, name)) console.error(`notice: ${name} was kept, and the new one is beside it`);
  }
}
