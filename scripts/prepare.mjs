// npm runs this before it packs the package or installs it from git, where dist/ is missing.
import { execSync } from 'node:child_process';

// It also runs it after `npm ci`, which is always followed by a command that builds.
// A global install leaves out the compiler, which the build then fetches.
if (process.env.npm_command !== 'ci') execSync('npm run -s build --global=false', { stdio: 'inherit' });
