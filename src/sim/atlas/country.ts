// What the atlas's parts know of the ground, and where it is safely dry on the finished surface.
import { indicesBetween } from '../../core/arrays.ts';
import { pickPoints } from '../../core/points.ts';
import { type LonLat, toLonLat, vectorAt } from '../../core/vector.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { BIOME } from '../life/biomes.ts';
import type { Life } from '../life/habitats.ts';
import { BaseReader } from '../surface/base.ts';
import { findLakes } from '../surface/lake-shores.ts';
import type { SurfaceFields } from '../surface/surface.ts';
import type { Water } from '../water/water.ts';

export interface AtlasSources extends Required<SurfaceFields> {
  mesh: SphereMesh;
  elevationM: Float32Array;
  water: Water;
  life: Life;
}

export interface Country extends AtlasSources {
  /** The cells that are neither sea nor lake. */
  dry: Int32Array;
  /** Where each cell's centre shows on the surface. */
  anchors: Float32Array;
  /** For a dry cell, a neighbour that is not, or -1. */
  waterBeside: Int32Array;
  /** The planet's km for each of ours. */
  scale: number;
}

/** The surface frays a shore by up to this many times its `shoreM`, and a lake's by this much wetness. */
const [FRAY, LAKE_FRAY] = [2.2, 0.42];

/** For each point, 1 if no detail of the surface can put it under the sea or a lake. */
export function areDry(fields: Required<SurfaceFields>, xyz: Float32Array): Uint8Array {
  if (xyz.length === 0) return new Uint8Array(0);
  const { heightM, shoreM, sites } = new BaseReader(fields).read(xyz);
  const { wetness } = findLakes(fields.channels, sites);
  return Uint8Array.from(heightM, (metres, i) => Number(metres > FRAY * shoreM[i] && wetness[i] < -LAKE_FRAY));
}

export const isWater = ({ life }: AtlasSources, cell: number): boolean => life.biome[cell] <= BIOME.lake;
export const placeOf = ({ anchors }: Country, cell: number): LonLat => toLonLat(vectorAt(anchors, cell));

export function surveyCountry(fields: AtlasSources): Country {
  const { mesh, elevationM, water } = fields;
  const dry = indicesBetween(elevationM, 0).filter((cell) => !isWater(fields, cell));
  const anchors = mesh.xyz.slice();
  const shown = new BaseReader(fields).wander(pickPoints(mesh.xyz, dry), -1);
  const waterBeside = new Int32Array(mesh.count).fill(-1);
  for (let i = 0; i < dry.length; i++) {
    const cell = dry[i];
    for (let axis = 0; axis < 3; axis++) anchors[3 * cell + axis] = shown[3 * i + axis];
    for (let slot = mesh.firstSlot[cell]; slot < mesh.firstSlot[cell + 1]; slot++) {
      const other = mesh.neighbours[slot];
      if (isWater(fields, other) && (waterBeside[cell] < 0 || elevationM[other] < elevationM[waterBeside[cell]]))
        waterBeside[cell] = other;
    }
  }
  return { ...fields, dry, anchors, waterBeside, scale: Math.sqrt(water.areaScale) };
}
