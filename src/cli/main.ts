#!/usr/bin/env node
// Commands load their code when they run, so that each starts as fast as it can.
import { Command } from 'commander';
import { InputError } from '../core/input-error.ts';
import type { ExportOptions } from './export.ts';

import type { ProbeOptions } from './probe.ts';
import { parseWhole, type SourceOptions } from './source.ts';

const program = new Command('orogen').description('Builds planets, and serves the page that shows them.');
program.allowExcessArguments().hook('preAction', (_, { args: [stray] }) => {
  if (stray !== undefined)
    throw new InputError(`"${stray}" belongs to no option; give each --set its own, and list layers without spaces`);
});
// The tables behind the help take a while to load, so they are loaded only when it may be shown.
if (process.argv.length < 3 || process.argv.some((word) => ['help', '--help', '-h'].includes(word))) {
  program.addHelpText('afterAll', (await import('./help.ts')).referenceHelp);
}

function collect(value: string, earlier?: string[]): string[] {
  return [...(earlier ?? []), value];
}

function planetCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--seed <n>', 'build the planet of this seed')
    .option('--code <code>', 'build the planet of this code or link')
    .option('--heightmap <file>', 'import a PNG, JPEG or WebP heightmap')
    .option('--min-m <metres>', 'the height of black in it')
    .option('--max-m <metres>', 'the height of white in it')
    .option('--set <id=value>', 'change a parameter; may be repeated', collect);
}

program
  .command('serve')
  .description('serve the built site on 127.0.0.1')
  .option('--port <n>', 'the port; 0 takes any free one', '8000')
  .action(async ({ port }: { port: string }) => (await import('./serve.ts')).serve(parseWhole('--port', port)));

planetCommand('info', 'build a planet and print a JSON summary').action(async (options: SourceOptions) =>
  (await import('./info.ts')).printInfo(options),
);

planetCommand('export', 'write layers as equirectangular PNG maps')
  .requiredOption('--layers <a,b>', 'the layers to write', collect)
  .requiredOption('--out <dir>', 'the folder to write into')
  .option('--data', 'write values, with a JSON key, in place of colours')
  .option('--width <px>', 'the width; the height is half of it', '2048')
  .action(async (options: ExportOptions) => (await import('./export.ts')).exportMaps(options));

planetCommand('probe', 'print the values of layers at places')
  .requiredOption('--layers <a,b>', 'the layers to read', collect)
  .requiredOption('--at <file>', 'a JSON file of [[lon, lat], ...] in degrees')
  .action(async (options: ProbeOptions) => (await import('./probe.ts')).printProbes(options));

function explain({ code, path, port, message }: NodeJS.ErrnoException & { port?: number }): string {
  if (code === 'ENOENT') return `there is no file ${path}`;
  if (code === 'EEXIST') return `${path} is a file, but --out needs a folder`;
  return code === 'EADDRINUSE' ? `port ${port} is in use; choose another with --port` : message;
}

try {
  await program.parseAsync();
} catch (error) {
  // Errors of the system, such as a missing file or a busy port, are the user's to mend too.
  if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) throw error;
  program.error(`error: ${explain(error)}`);
}
