// The one function of position that tiles, hover and exports all read, so that they agree.
import { mix, smoothstep } from '../core/math.ts';
import { Noise } from '../core/noise.ts';
import { AXES, displace } from '../core/points.ts';
import { Sites } from '../mesh/sites.ts';
import type { CellGraph } from '../mesh/sphere-mesh.ts';
import { readSpline } from '../mesh/spline.ts';
import type { Fields } from '../world/fields.ts';

export const SURFACE_NEEDS = ['mesh', 'surface'] as const;

export interface SurfaceFields {
  mesh: CellGraph;
  surface: Fields['surface'];
}

export interface Samples {
  /** Where to read any other field of the cells. */
  sites: Sites;
  elevationM: Float32Array;
}

const FINEST_KM = 0.5;
/** How far lookups wander, in cell spacings, so that no edge of the mesh shows as a straight line. */
const WANDER = 0.1;
/** The height of the first octave below the cells, as a share of the steps between cells. */
const MOUNTAIN_DETAIL = 0.5;
const PLAIN_DETAIL = 0.24;
const SEA_DETAIL = 0.1;
/** Steps between cells coarser than this are whole ranges, and would make too much detail. */
const RESTRAINED_ABOVE_KM = 55;
/** How far detail moves the coast, in cell spacings. */
const COAST_DETAIL = 0.15;

/** Reads the planet at the given points, with all the detail that pixels of `pixelKm` can show. */
export function sampleSurface({ mesh, surface }: SurfaceFields, xyz: Float32Array, pixelKm: number): Samples {
  const { spacingKm } = mesh;
  const noise = new Noise(surface.noiseSeed, pixelKm);
  const wander = AXES.map((name) => noise.fractal(xyz, { name, longestKm: 2.3 * spacingKm }));
  const sites = Sites.locate(mesh, displace(xyz, wander, WANDER * spacingKm));
  const elevationM = readSpline(mesh, surface, sites);
  const ruggedM = sites.read(surface.ruggedM);
  const slope = sites.read(surface.slopeMPerKm);
  const detail = noise.ridged(sites.xyz, {
    name: 'detail',
    longestKm: 1.5 * spacingKm,
    shortestKm: FINEST_KM,
    gain: 0.52,
  });
  const restraint = Math.min(1, RESTRAINED_ABOVE_KM / spacingKm);
  for (let i = 0; i < sites.count; i++) {
    const heightM = elevationM[i];
    const clearanceM = Math.abs(heightM);
    const wantedM =
      restraint *
      ruggedM[i] *
      (heightM > 0 ? mix(PLAIN_DETAIL, MOUNTAIN_DETAIL, smoothstep(0.5, 5, ruggedM[i] / spacingKm)) : SEA_DETAIL);
    // Detail dies away toward sea level, so it neither floods valleys nor raises reefs.
    const allowedM = (wantedM * clearanceM) / (clearanceM + 3 * wantedM + 1e-6);
    const shoreM = COAST_DETAIL * spacingKm * slope[i];
    elevationM[i] += detail[i] * (allowedM + (shoreM * shoreM) / (shoreM + 0.3 * clearanceM + 1e-6));
  }
  return { sites, elevationM };
}
