// What a set of landscape settings buys: the ground's size, its window on the planet, and what flattening it costs.
import { InputError } from '../core/input-error.ts';
import { cos, RADIANS_PER_DEGREE, TAU } from '../core/math.ts';
import { RADIUS_KM, wrapLongitude } from '../core/vector.ts';
import type { Region } from '../maps/window.ts';

export const ENGINES = {
  unreal: {
    label: 'Unreal Engine',
    tiled: true,
    vertices: [256, 511, 766, 1021, 1531, 2041, 4081, 8161],
    usual: 511,
    rule: '255·N+1, from 256 to 8161',
  },
  unity: {
    label: 'Unity',
    tiled: true,
    vertices: [33, 65, 129, 257, 513, 1025, 2049, 4097],
    usual: 513,
    rule: '2ⁿ+1, from 33 to 4097',
  },
  godot: {
    label: 'Godot Terrain3D',
    tiled: false,
    vertices: [256, 512, 1024, 2048, 4096, 8192],
    usual: 1024,
    rule: '2ⁿ, from 256 to 8192',
  },
  gaea: {
    label: 'Gaea or World Machine',
    tiled: false,
    vertices: [512, 1024, 2048, 4096, 8192],
    usual: 1024,
    rule: '2ⁿ, from 512 to 8192',
  },
};
export type EngineId = keyof typeof ENGINES;

export interface LandscapeSettings {
  engine: EngineId;
  level: string;
  circumferenceKm: number;
  lonDeg: number;
  latDeg: number;
  across: number;
  down: number;
  vertices: number;
  quadCm: number;
  seaScale: number;
  /** Each of these is found from the rest if it is not given. */
  floorM?: number;
  ceilingM?: number;
  heightScale?: number;
  sampleM?: number;
}

export const USUAL_LANDSCAPE: LandscapeSettings = {
  engine: 'unreal',
  level: 'Landscape',
  circumferenceKm: 1000,
  lonDeg: 0,
  latDeg: 0,
  across: 2,
  down: 2,
  vertices: ENGINES.unreal.usual,
  quadCm: 200,
  seaScale: 1,
};

export interface LandscapePlan extends LandscapeSettings {
  /** Safe as the start of a file's name. */
  name: string;
  /** In vertices, with shared edges counted once. */
  width: number;
  height: number;
  /** The ground's metres for each of the planet's, upward and along. */
  heightScale: number;
  groundScale: number;
  sampleM: number;
  window: Region;
  lonStepDeg: number;
  latStepDeg: number;
  /** How far distances from west to east are out at the worse edge, as a share. */
  edgeStretch: number;
}

const MOST_VERTICES_A_SIDE = 16_321;
const LONGEST_NAME = 80;

function checkRange(name: string, value: number | undefined, least: number, most: number, whole = false): void {
  if (value === undefined || (value >= least && value <= most && (!whole || Number.isInteger(value)))) return;
  throw new InputError(`${name} must be ${whole ? 'a whole number ' : ''}from ${least} to ${most}, but is ${value}`);
}

/** The last segment of a level's path, with only letters, digits, dashes and underscores. */
function levelName(level: string): string {
  const segment = level.split(/[/\\]/).findLast((part) => part.trim() !== '') ?? '';
  const name = segment
    .trim()
    .replace(/\.umap$/i, '')
    .replaceAll(/[^\p{L}\p{M}\p{N}_-]+/gu, '_');
  if (!/[\p{L}\p{N}]/u.test(name))
    throw new InputError(`the level's name needs a letter or a digit, but is "${level}"`);
  if (name.length > LONGEST_NAME) throw new InputError(`the level's name is over ${LONGEST_NAME} characters`);
  return name;
}

function checkSettings(settings: LandscapeSettings): void {
  const { engine, vertices, floorM, ceilingM } = settings;
  const { label, tiled, vertices: sizes, rule } = ENGINES[engine];
  const fits =
    engine === 'unreal' ? vertices % 255 === 1 && vertices > 1 && vertices <= 8161 : sizes.includes(vertices);
  if (!fits) throw new InputError(`${label} needs a number of vertices that is ${rule}, but it is ${vertices}`);
  checkRange('the circumference in km', settings.circumferenceKm, 1, 200_000);
  checkRange('the centre longitude', settings.lonDeg, -360, 360);
  checkRange('the centre latitude', settings.latDeg, -90, 90);
  checkRange('the tiles across', settings.across, 1, tiled ? 64 : 1, true);
  checkRange('the tiles down', settings.down, 1, tiled ? 64 : 1, true);
  checkRange('the quad size in cm', settings.quadCm, 10, 10_000_000);
  checkRange('the sea scale', settings.seaScale, 0, 10);
  checkRange('the height scale', settings.heightScale, 0.0001, 100);
  checkRange('the sample spacing in m', settings.sampleM, 0.1, 100_000);
  checkRange('the floor in m', floorM, -1e6, 1e6);
  checkRange('the ceiling in m', ceilingM, -1e6, 1e6);
  if (floorM !== undefined && ceilingM !== undefined && floorM >= ceilingM)
    throw new InputError(`the floor, ${floorM} m, must be below the ceiling, ${ceilingM} m`);
}

/** A small planet is seen with less of its finest, steepest relief, so its heights shrink less than its distances. */
function suitedHeightScale(groundScale: number): number {
  return Math.min(1, Math.sqrt(groundScale * Math.sqrt(groundScale)));
}

export function planLandscape(settings: LandscapeSettings): LandscapePlan {
  checkSettings(settings);
  const { circumferenceKm, latDeg, across, down, vertices, quadCm } = settings;
  const [width, height] = [across, down].map((tiles) => tiles * (vertices - 1) + 1);
  if (width * height > MOST_VERTICES_A_SIDE * MOST_VERTICES_A_SIDE)
    throw new InputError(
      `the landscape would have ${width}×${height} vertices; the limit is as many as ${MOST_VERTICES_A_SIDE}×${MOST_VERTICES_A_SIDE}`,
    );
  const ringAt = (degrees: number): number => cos(degrees * RADIANS_PER_DEGREE);
  const latStepDeg = (360 * quadCm) / 1e5 / circumferenceKm;
  const lonStepDeg = latStepDeg / ringAt(latDeg);
  const [halfWidthDeg, halfHeightDeg] = [(lonStepDeg * (width - 1)) / 2, (latStepDeg * (height - 1)) / 2];
  if (Math.abs(latDeg) + halfHeightDeg >= 90 || halfWidthDeg > 180)
    throw new InputError(
      'the window would pass a pole or wrap round the planet; raise the circumference, use fewer tiles, or move toward the equator',
    );
  const lonDeg = wrapLongitude(settings.lonDeg);
  const window = {
    westDeg: lonDeg - halfWidthDeg,
    southDeg: latDeg - halfHeightDeg,
    eastDeg: lonDeg + halfWidthDeg,
    northDeg: latDeg + halfHeightDeg,
  };
  const groundScale = circumferenceKm / (TAU * RADIUS_KM);
  return {
    ...settings,
    name: levelName(settings.level),
    lonDeg,
    width,
    height,
    groundScale,
    heightScale: settings.heightScale ?? suitedHeightScale(groundScale),
    sampleM: Math.max(settings.sampleM ?? 0, quadCm / 100),
    window,
    lonStepDeg,
    latStepDeg,
    edgeStretch: Math.max(
      ...[window.southDeg, window.northDeg].map((edge) => Math.abs(ringAt(edge) / ringAt(latDeg) - 1)),
    ),
  };
}

/** What pixels 0 and 65,535 mean: as asked, or else the whole metres that just hold the ground. */
export function heightRange(
  { floorM, ceilingM }: LandscapeSettings,
  lowestM: number,
  highestM: number,
): [floorM: number, ceilingM: number] {
  const floor = floorM ?? Math.min(Math.floor(lowestM), (ceilingM ?? Infinity) - 1);
  return [floor, ceilingM ?? Math.max(Math.ceil(highestM), floor + 1)];
}
