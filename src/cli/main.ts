#!/usr/bin/env node
// Commands load their code when they run, so that each starts as fast as it can.
import { Command } from 'commander';
import { parseWhole } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import { PROJECTION_LABELS } from '../maps/projection-names.ts';
import type { AtlasOptions } from './atlas.ts';
import type { ExportOptions, GlobeOptions } from './export.ts';
import type { LandscapeOptions } from './landscape.ts';
import type { LiveOptions } from './live.ts';
import type { ProbeOptions } from './probe.ts';
import { sourceFrom, type SourceOptions } from './source.ts';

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
    .option('--noise', 'with --seed: use the noise lab in place of plates')
    .option('--painted <file>', 'solve a painted map; --seed may go with it')
    .option('--legend <file>', 'what its colours mean (default: the built-in legend)')
    .option('--planet <file>', 'its Planet.json')
    .option('--overlay <file>', 'its overlay sheet')
    .option('--overlay-legend <file>', "what the overlay's colours mean")
    .option('--world <file>', 'open a world file')
    .option('--config <file>', 'read the settings, and the seed if there is no other source, from a file')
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

planetCommand('export', 'write layers as PNG maps or GeoJSON')
  .requiredOption('--layers <a,b>', 'the layers to write', collect)
  .requiredOption('--out <dir>', 'the folder to write into')
  .option('--data', 'write values, with a JSON key, in place of colours')
  .option('--width <px>', 'the width of each map', '2048')
  .option('--projection <id>', `one of ${Object.keys(PROJECTION_LABELS).join(', ')}`, 'equirectangular')
  .option('--region <w,s,e,n>', 'a part of the planet, by its edges in degrees')
  .action(async (options: ExportOptions) => (await import('./export.ts')).exportMaps(options));

planetCommand('globe', 'write a textured globe as GLB')
  .requiredOption('--out <file>', 'the file to write')
  .option('--layer <id>', 'the layer to wrap round it', 'satellite')
  .option('--width <px>', 'the width of its texture', '4096')
  .action(async (options: GlobeOptions) => (await import('./export.ts')).exportGlobe(options));

planetCommand('unreal', 'write a landscape for a game engine')
  .requiredOption('--out <dir>', 'the folder to write into')
  .option('--engine <id>', 'unreal, unity, godot, or gaea (also for World Machine)', 'unreal')
  .option('--level <name>', 'what the files are named after')
  .option('--circumference-km <km>', "the planet's size in the game (default: 1000)")
  .option('--centre <lon,lat>', 'the middle of the window (default: 0,0)')
  .option('--tiles <AxD>', 'tiles across and down (default: 2x2)')
  .option('--vertices <n>', 'along each side of a tile (default: 511)')
  .option('--quad-cm <cm>', 'the distance between vertices (default: 200)')
  .option('--floor-m <m>', 'the height of black (default: the lowest ground)')
  .option('--ceiling-m <m>', 'the height of white (default: the highest ground)')
  .option('--sea-scale <s>', 'multiplies depths (default: 1)')
  .option('--height-scale <s>', 'multiplies all heights (default: suits the circumference)')
  .option('--sample-m <m>', 'smooths away detail finer than this (default: one quad)')
  .action(async (options: LandscapeOptions) => (await import('./landscape.ts')).exportLandscape(options));

planetCommand('atlas', 'write a map to print (.png, .svg), the gazetteer (.csv) or the whole atlas (.json)')
  .requiredOption('--out <file>', 'the file to write; its ending says which')
  .option('--style <id>', 'parchment, painted, hex, isometric or polygons', 'parchment')
  .option('--region <w,s,e,n>', 'a part of the planet, by its edges in degrees')
  .option('--title <text>', 'the title (default: after what it shows)')
  .option('--hex-km <km>', 'the size of a hex, from side to side')
  .option('--width <px>', 'the width of a PNG', '4096')
  .action(async (options: AtlasOptions) => (await import('./atlas.ts')).exportAtlas(options));

planetCommand('save', 'write a world file')
  .requiredOption('--out <file>', 'the .orogen file to write')
  .action(async (options: SourceOptions & { out: string }) =>
    (await import('./save.ts')).saveWorld(await sourceFrom(options), options.out),
  );

planetCommand('config', 'print the settings as a file for --config').action(
  async (options: SourceOptions) =>
    void process.stdout.write(
      (await import('../world/settings-file.ts')).writeSettings((await sourceFrom(options)).recipe),
    ),
);

planetCommand('live', 'run the live clock, and print the sky, the storms and the journal')
  .requiredOption('--hours <h>', 'how long to run it')
  .option('--step-hours <h>', 'the length of a step (default: 1, or longer to keep within 2,000 steps)')
  .option('--out <file>', 'also write a world file that resumes from there')
  .action(async (options: LiveOptions) => (await import('./live.ts')).runLive(options));

planetCommand('probe', 'print the values of layers at places')
  .requiredOption('--layers <a,b>', 'the layers to read', collect)
  .requiredOption('--at <file>', 'a JSON file of [[lon, lat], ...] in degrees')
  .action(async (options: ProbeOptions) => (await import('./probe.ts')).printProbes(options));

function explain({ code, path, port, message }: NodeJS.ErrnoException & { port?: number }): string {
  if (code === 'ENOENT') return `there is no file ${path}`;
  if (code === 'EEXIST') return `${path} is a file, but --out needs a folder`;
  return code === 'EADDRINUSE' ? `port ${port} is in use; choose another with --port` : message;
}

// A reader such as `head` may leave early, and the files are still wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // Errors of the system, such as a missing file or a busy port, are the user's to mend too.
  if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) throw error;
  program.error(`error: ${explain(error)}`);
}
