// Times every feature on fresh seeds and files. docs/performance.md has the method and the figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { timeCommands, timeStages } from './command-line.mjs';
import { freshInputs } from './inputs.mjs';
import { timePage } from './page.mjs';

const PARTS = { commands: timeCommands, page: timePage, stages: timeStages };

program
  .addArgument(new Argument('[parts...]').choices(Object.keys(PARTS)).default(Object.keys(PARTS)))
  .option('--cells <n...>', 'the sizes of planet', ['5000', '204000', '2560000'])
  .option('--runs <n>', 'how many runs each median is of', '3')
  .option('--only <pattern>', 'the rows to time', '')
  .parse();
const { cells: sizes, runs, only } = program.opts();

const folder = mkdtempSync(join(tmpdir(), 'orogen-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const inputs = freshInputs(folder);
const isWanted = (name) => new RegExp(only, 'i').test(name);
for (const part of program.processedArgs[0]) {
  for (const cells of sizes.map(Number)) {
    const table = {};
    await PARTS[part](inputs, cells, Number(runs), isWanted, (name, row) => (table[name] = row));
    console.log(`${part}, ${cells.toLocaleString('en')} cells`);
    console.table(table);
  }
}
