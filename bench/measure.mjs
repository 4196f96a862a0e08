import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

export const COMMAND = 'dist/cli/main.js';
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export const freshSeed = () => randomInt(2 ** 32);

/** One cold run of the command line. */
export function orogen(...words) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, COMMAND, ...words.flat().map(String)],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(stderr);
  return { stdout, ms: performance.now() - start, peakMb: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

export const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
