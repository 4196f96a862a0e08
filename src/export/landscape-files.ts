// A landscape's files. The window is sampled once and then cut, so the vertices that tiles share are the same bits.
import { range } from '../core/arrays.ts';
import { clamp } from '../core/math.ts';
import { WHITE } from '../sim/heightmap/image.ts';
import { type Block, paste, renderBlocks } from './blocks.ts';
import { jsonFile, type OutputFile } from './files.ts';
import { type Ground, PAINT_LAYERS } from './landscape-ground.ts';
import { heightRange, type LandscapePlan } from './landscape-plan.ts';
import { type Deflate, encodePng } from './png.ts';
import type { Render } from './tasks.ts';

export interface GroundRange {
  lowestM: number;
  highestM: number;
  floorM: number;
  ceilingM: number;
  /** The share of vertices that lie outside those two. */
  clipped: number;
}

export interface Landscape extends Ground, GroundRange {
  plan: LandscapePlan;
}

export function groundRange(plan: LandscapePlan, heightM: Float32Array): GroundRange {
  let [lowestM, highestM, outside] = [Infinity, -Infinity, 0];
  for (let i = 0; i < heightM.length; i++) {
    const metres = heightM[i];
    if (metres < lowestM) lowestM = metres;
    if (metres > highestM) highestM = metres;
    if (metres < (plan.floorM ?? -Infinity) || metres > (plan.ceilingM ?? Infinity)) outside++;
  }
  const [floorM, ceilingM] = heightRange(plan, lowestM, highestM);
  return { lowestM, highestM, floorM, ceilingM, clipped: outside / heightM.length };
}

export async function sampleLandscape(plan: LandscapePlan, render: Render): Promise<Landscape> {
  const { width, height } = plan;
  const count = width * height;
  const whole = { heightM: new Float32Array(count), rock: new Uint8Array(count), sand: new Uint8Array(count) };
  for await (const [block, ground] of renderBlocks(width, height, (part) => render('landscapeGround', plan, part)))
    for (const name of ['heightM', 'rock', 'sand'] as const) paste(whole[name], width, 0, block, ground[name]);
  return { ...whole, plan, ...groundRange(plan, whole.heightM) };
}

function* heightRows(
  { plan, heightM, floorM, ceilingM }: Landscape,
  part: Block,
  littleEndian: boolean,
  upward = false,
): Generator<Uint8Array> {
  for (const row of upward ? range(part.height).toReversed() : range(part.height)) {
    const view = new DataView(new ArrayBuffer(2 * part.width));
    for (let x = 0, at = (part.top + row) * plan.width + part.left; x < part.width; x++, at++)
      view.setUint16(
        2 * x,
        Math.round(WHITE * clamp((heightM[at] - floorM) / (ceilingM - floorM), 0, 1)),
        littleEndian,
      );
    yield new Uint8Array(view.buffer);
  }
}

function* weightRows(
  { plan, rock, sand }: Landscape,
  part: Block,
  layer: (typeof PAINT_LAYERS)[number],
): Generator<Uint8Array> {
  for (const row of range(part.height)) {
    const start = (part.top + row) * plan.width + part.left;
    const [rocks, sands] = [rock, sand].map((weights) => weights.subarray(start, start + part.width));
    yield layer === 'Rock' ? rocks : layer === 'Sand' ? sands : rocks.map((weight, x) => 255 - weight - sands[x]);
  }
}

function partFiles(landscape: Landscape, part: Block, name: string, deflate: Deflate): OutputFile[] {
  const { engine } = landscape.plan;
  const png = {
    name: `${name}_Height.png`,
    content: encodePng({ ...part, format: 'grey16' }, heightRows(landscape, part, false), deflate),
  };
  // Unity puts a RAW file's first row at z = 0, which is the south.
  const raw = {
    name: `${name}_Height.${engine === 'unity' ? 'raw' : 'r16'}`,
    content: heightRows(landscape, part, true, engine === 'unity'),
  };
  return [
    ...{ unreal: [png], unity: [raw], godot: [raw], gaea: [png, raw] }[engine],
    ...PAINT_LAYERS.map((layer) => ({
      name: `${name}_${layer}.png`,
      content: encodePng({ ...part, format: 'grey8' }, weightRows(landscape, part, layer), deflate),
    })),
  ];
}

/** The numbers to type into the engine, so that the sea's level is at 0. */
function engineNumbers({ plan, floorM, ceilingM }: Landscape): object {
  const { engine, quadCm, vertices } = plan;
  const [rangeM, tileM] = [ceilingM - floorM, ((vertices - 1) * quadCm) / 100];
  const scaleZ = (rangeM * 12_800) / WHITE;
  return {
    unreal: {
      scale_xy: quadCm,
      scale_z: scaleZ,
      actor_z_cm: 100 * floorM + 256 * scaleZ,
      tile_step_cm: 100 * tileM,
      quads_per_section: 255,
      components_per_tile_side: (vertices - 1) / 255,
    },
    unity: {
      resolution: vertices,
      depth_bits: 16,
      byte_order: 'Windows',
      flip_vertically: false,
      terrain_size_m: { x: tileM, y: rangeM, z: tileM },
      position_y_m: floorM,
    },
    godot: { r16_size: [vertices, vertices], r16_range_m: [floorM, ceilingM], vertex_spacing_m: quadCm / 100 },
    gaea: { resolution: vertices, width_m: tileM, height_range_m: rangeM, sea_level_share: -floorM / rangeM },
  }[engine];
}

function manifest(landscape: Landscape): object {
  const { plan, floorM, ceilingM, lowestM, highestM, clipped } = landscape;
  const { westDeg, southDeg, eastDeg, northDeg } = plan.window;
  return {
    level: plan.name,
    planet_circumference_km: plan.circumferenceKm,
    metres_per_pixel: plan.quadCm / 100,
    projection: 'equirectangular, true to scale at the centre latitude',
    centre_deg: { lon: plan.lonDeg, lat: plan.latDeg },
    window_deg: { west: westDeg, south: southDeg, east: eastDeg, north: northDeg },
    edge_stretch: plan.edgeStretch,
    tiles: { across: plan.across, down: plan.down, vertices: plan.vertices },
    vertices: { across: plan.width, down: plan.height },
    elevation_m: { floor: floorM, ceiling: ceilingM, lowest: lowestM, highest: highestM, clipped_share: clipped },
    height_scale: plan.heightScale,
    sea_scale: plan.seaScale,
    sample_spacing_m: plan.sampleM,
    layers: PAINT_LAYERS,
    [plan.engine]: engineNumbers(landscape),
  };
}

export function landscapeFiles(landscape: Landscape, deflate: Deflate): OutputFile[] {
  const { engine, name, across, down, vertices, width, height } = landscape.plan;
  const tiles = range(across * down).flatMap((tile) => {
    const [x, y] = [tile % across, Math.floor(tile / across)];
    const part = { left: x * (vertices - 1), top: y * (vertices - 1), width: vertices, height: vertices };
    return partFiles(landscape, part, `${name}_x${x}_y${y}`, deflate);
  });
  const whole = partFiles(
    landscape,
    { left: 0, top: 0, width, height },
    engine === 'unreal' ? `${name}_Stitched` : name,
    deflate,
  );
  return [
    ...{ unreal: [...tiles, ...whole], unity: tiles, godot: whole, gaea: whole }[engine],
    { ...jsonFile('Region.json', manifest(landscape)), nameIfTaken: 'Region.generated.json' },
  ];
}
