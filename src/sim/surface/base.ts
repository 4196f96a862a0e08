// The smooth ground between cells, which valleys are then cut into: a spline, or an imported picture's own heights.
import { mix, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { displace } from '../../core/points.ts';
import { scratch } from '../../core/scratch.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import { Sites } from '../../mesh/sites.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import { readSpline } from '../../mesh/spline.ts';
import { ownPoints } from '../edits/turn.ts';
import { type HeightPyramid, pictureKm, readPyramid } from '../heightmap/pyramid.ts';
import type { Surface } from './fit.ts';

export interface BaseFields {
  mesh: CellGraph;
  surface: Surface;
  pyramid: HeightPyramid;
}

/** How far lookups wander, in cell spacings, so that no edge of the mesh shows as a straight line. */
const WANDER = 0.1;
/** How far detail moves the coast, in cell spacings or a picture's pixels. */
const COAST_DETAIL = 0.16;
/** Steps between cells coarser than this are whole ranges, and would make too much detail. */
const RESTRAINED_ABOVE_KM = 55;
/** Hills only add to a picture, whose valleys are not sunk, so they are kept lower. */
const PICTURE_RELIEF = 0.65;

/** The deep floor is rough with hills of its own, by this share of its depth. */
const ABYSSAL_HILLS = 0.07;

export interface Base {
  xyz: Float32Array;
  /** Where to read any other field of the cells. */
  sites: Sites;
  heightM: Float32Array;
  /** The usual step in height over `BaseReader.grainKm`. */
  ruggedM: Float32Array;
  /** Turns `ruggedM` into the step over 50 km. */
  ruggedScale: number;
  /** How far detail may lift the sea bed or sink the land. */
  shoreM: Float32Array;
  hardness: Float32Array;
}

/** Fills in three fields in one pass, since this is the hottest code of an export. */
function readRock(surface: Surface, { sites, heightM, hardness, shoreM, ruggedM }: Base, spacingKm: number): void {
  const { count, corners, weights } = sites;
  const { hardness: hard, slopeMPerKm: slope, ruggedM: rugged } = surface;
  for (let i = 0, at = 0; i < count; i++, at += 3) {
    const a = corners[at];
    const b = corners[at + 1];
    const c = corners[at + 2];
    const u = weights[at];
    const v = weights[at + 1];
    const w = weights[at + 2];
    hardness[i] = hard[a] * u + hard[b] * v + hard[c] * w;
    shoreM[i] = COAST_DETAIL * spacingKm * (slope[a] * u + slope[b] * v + slope[c] * w);
    ruggedM[i] =
      rugged[a] * u +
      rugged[b] * v +
      rugged[c] * w +
      ABYSSAL_HILLS * hardness[i] * 0.5 * (Math.abs(heightM[i]) - heightM[i]);
  }
}

export class BaseReader {
  readonly fields: BaseFields;
  /** The finest that the planet's own data holds. Detail below it is invented. */
  readonly grainKm: number;
  private readonly noise: Noise;
  private lastCell = 0;

  constructor(fields: BaseFields) {
    this.fields = fields;
    this.grainKm = fields.surface.sculpting ? pictureKm(fields.pyramid) : fields.mesh.spacingKm;
    this.noise = new Noise(fields.surface.noiseSeed, 0);
  }

  /** Moves points to where the cells are read for them, or with a `way` of -1, back from there. */
  wander(xyz: Float32Array, way = 1): Float32Array {
    const { spacingKm } = this.fields.mesh;
    return this.noise.push(xyz, { name: 'wander', longestKm: 2.3 * spacingKm }, way * WANDER * spacingKm);
  }

  read(xyz: Float32Array, pixelKm = 0): Base {
    const { mesh, surface, pyramid } = this.fields;
    const sites = Sites.locate(mesh, this.wander(xyz), this.lastCell);
    this.lastCell = sites.corners[0] ?? this.lastCell;
    const heightM = readSpline(mesh, surface, sites);
    const ruggedScale = Math.sqrt(50 / this.grainKm);
    if (!surface.sculpting) {
      const [hardness, shoreM, ruggedM] = [0, 1, 2].map(() => scratch(Float32Array, sites.count));
      const base = { xyz, sites, heightM, hardness, shoreM, ruggedM, ruggedScale };
      readRock(surface, base, mesh.spacingKm);
      return base;
    }
    const hardness = sites.read(surface.hardness);
    const meshM = heightM.slice();
    const pushes = surface.sculpting.pushes.map((push) => sites.read(push));
    const spectrum = { name: 'fray', longestKm: Math.min(this.grainKm, mesh.spacingKm), shortestKm: 0.4, gain: 0.62 };
    const fray = new Noise(surface.noiseSeed, pixelKm || Infinity).fractal(xyz, spectrum);
    const ruggedM = readPyramid(
      pyramid,
      displace(ownPoints(surface.sculpting.turn, xyz), pushes, RADIUS_KM),
      pixelKm,
      heightM,
      fray,
    );
    sculpt(heightM, meshM, readSpline(mesh, surface.sculpting.change, sites));
    if (surface.sculpting.brushed) {
      const [brushed, meshRuggedM] = [sites.read(surface.sculpting.brushed), sites.read(surface.ruggedM)];
      const toGrain = Math.sqrt(this.grainKm / mesh.spacingKm);
      for (let i = 0; i < brushed.length; i++) {
        heightM[i] = mix(heightM[i], meshM[i], brushed[i]);
        ruggedM[i] = mix(ruggedM[i], toGrain * meshRuggedM[i], brushed[i]);
      }
    }
    const reach = 0.5 * COAST_DETAIL * Math.min(1, mesh.spacingKm / this.grainKm);
    return {
      xyz,
      sites,
      heightM,
      hardness,
      ruggedM,
      ruggedScale,
      shoreM: ruggedM.map((stepM) => reach * Math.min(stepM, 300)),
    };
  }

  /** From 0 to 1: how much of the relief between valleys `spacingKm` apart has to be invented. */
  invented(spacingKm: number): number {
    return smoothstep(2, 1, spacingKm / this.grainKm);
  }

  /**
   * For each point, the height of a hillside as long as valleys are apart. Mountains stay steep down to a small scale.
   */
  hillsM({ ruggedM, ruggedScale, hardness }: Base, spacingKm: number): Float32Array {
    const { grainKm } = this;
    // Relief grows in step with distance up to the width of a great valley, and more slowly beyond it.
    const growth = (kneeKm: number): number => (spacingKm * (grainKm + kneeKm)) / (grainKm * (spacingKm + kneeKm));
    const [steep, gentle] = [growth(8), growth(12)];
    const gain =
      this.invented(spacingKm) *
      Math.min(1, RESTRAINED_ABOVE_KM / grainKm) *
      (this.fields.surface.sculpting ? PICTURE_RELIEF : 1);

    // Valleys as wide as a coarse cell are rarer than the mesh would make them.
    const broad = mix(1, 0.62, smoothstep(20, 50, spacingKm));
    const steepestM = Math.min(9000, 900 * spacingKm);
    const hillsM = scratch(Float32Array, ruggedM.length);
    for (let i = 0; i < hillsM.length; i++) {
      const mountain = smoothstep(30, 320, ruggedM[i] * ruggedScale);
      const wantedM = gain * broad * ruggedM[i] * mix(1.45 * gentle, 3.2 * steep, mountain) * (0.7 + 0.6 * hardness[i]);
      hillsM[i] = (wantedM * steepestM) / (wantedM + steepestM);
    }
    return hillsM;
  }
}

/** Lowers a picture's land by the share that the mesh lost, so that only a flooded cell moves its coast. */
function sculpt(heightM: Float32Array, meshM: Float32Array, changeM: Float32Array): void {
  for (let i = 0; i < heightM.length; i++) {
    if (heightM[i] <= 0) continue;
    const moved = changeM[i] / (Math.max(0, meshM[i] - changeM[i]) + 40);
    heightM[i] *= 1 + Math.max(-1.5, moved);
  }
}
