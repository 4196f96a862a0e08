// Time per stage and peak memory of cold command-line runs, on fresh seeds. Usage: npm run bench [-- cells...]
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [5000, 50_000, 204_000, 640_000, 2_560_000];
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function run(cells) {
  const command = [
    '--import',
    REPORT_PEAK,
    'dist/cli/main.js',
    'info',
    '--seed',
    randomInt(2 ** 32),
    '--set',
    `detail=${cells}`,
  ];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, command.map(String), { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return {
    ...JSON.parse(stdout).stageMs,
    'whole run, ms': performance.now() - start,
    'peak memory, MB': Number(stderr.trim().split('\n').at(-1)) / 1024,
  };
}

const table = {};
for (const cells of sizes) {
  const runs = Array.from({ length: cells > 1e6 ? 3 : 5 }, () => run(cells));
  for (const row of Object.keys(runs[0])) {
    const median = runs.map((result) => result[row]).toSorted((a, b) => a - b)[runs.length >> 1];
    table[row] = { ...table[row], [`${cells.toLocaleString('en')} cells`]: Math.round(median) };
  }
}
console.table(table);
