// Lets `npm start` and `npm test` work on a fresh clone: installs the locked packages unless they are already in place.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (
  changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json') ||
  !changedAt('node_modules/typescript')
) {
  execSync('npm ci --include=dev --ignore-scripts --global=false', { stdio: 'inherit' });
}
