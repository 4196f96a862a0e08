import { parseDecimal, parseWhole } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import { ENGINES, planLandscape, USUAL_LANDSCAPE } from '../export/landscape-plan.ts';
import { writeFiles } from './folder.ts';
import { withOutput } from './run-job.ts';
import { parseChoice, parseList, sourceFrom, type SourceOptions } from './source.ts';

const DECIMALS = ['circumferenceKm', 'quadCm', 'floorM', 'ceilingM', 'seaScale', 'heightScale', 'sampleM'] as const;

export interface LandscapeOptions extends SourceOptions, Partial<Record<(typeof DECIMALS)[number], string>> {
  out: string;
  engine: string;
  level?: string;
  centre?: string;
  tiles?: string;
  vertices?: string;
}

function parseTiles(typed: string): { across: number; down: number } {
  const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(typed);
  if (!match) throw new InputError(`--tiles takes ACROSSxDOWN, such as 3x2, but is "${typed}"`);
  return { across: Number(match[1]), down: Number(match[2]) };
}

export async function exportLandscape(options: LandscapeOptions): Promise<void> {
  const engine = parseChoice('--engine', options.engine, ENGINES);
  const [lonDeg, latDeg] = parseList('--centre', options.centre ?? '0,0', 'LON,LAT');
  const decimals = DECIMALS.flatMap((id) => {
    const [typed, flag] = [options[id], `--${id.replace(/[A-Z]/, '-$&').toLowerCase()}`];
    return typed === undefined ? [] : [[id, parseDecimal(flag, typed)] as const];
  });
  const plan = planLandscape({
    ...USUAL_LANDSCAPE,
    ...Object.fromEntries(decimals),
    ...parseTiles(options.tiles ?? (ENGINES[engine].tiled ? '2x2' : '1x1')),
    engine,
    lonDeg,
    latDeg,
    level: options.level ?? USUAL_LANDSCAPE.level,
    vertices: options.vertices === undefined ? ENGINES[engine].usual : parseWhole('--vertices', options.vertices),
  });
  await withOutput(await sourceFrom(options), { kind: 'landscape', plan }, ({ files }) =>
    writeFiles(options.out, files),
  );
}
