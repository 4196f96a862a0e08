// What the rain leaves over. Each month, land gives back nearly all of a light rain, and no more of a heavy one than
// its warmth can lift (Budyko's curve, in the form of Turc and Pike). Open water always gives back that much.
import { pickValues } from '../../core/arrays.ts';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { pickPoints } from '../../core/points.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Climate } from '../climate/climate.ts';
import { blank, CELLS, MONTHS, yearMean } from '../climate/grid.ts';
import { LocalClimate } from '../climate/local.ts';

/** 1 mm a year on 1 km². */
export const M3S_PER_MM_KM2 = 1000 / (365.25 * 86_400);
/** Open water evaporates more than the wettest land beside it, and most under desert air. */
const OPEN_WATER = 1.25;
const DESERT_WATER = 2;
/** The share of a month's rain that the soil spreads over the year. */
const STORED = 0.15;
/** A river that crosses this much desert loses two thirds of its water to its marshes and its bed. */
const DRYING_KM = 1500;

/** On the climate's grid. */
export interface Evaporation {
  /** The most that land could evaporate in a year. */
  mostMm: Float32Array;
  /** The share of the year's rain that runs off as water. */
  runningShare: Float32Array;
}

export function findEvaporation({ airC, lapseCPerKm, heightM, rainMm }: Climate): Evaporation {
  const meanMm = yearMean(rainMm);
  const [mostMm, runningShare, warmestC] = [blank(), blank(), blank().fill(-99)];
  for (let month = 0; month < MONTHS; month++) {
    const [air, lapse, rain] = [airC[month], lapseCPerKm[month], rainMm[month]];
    for (let cell = 0; cell < CELLS; cell++) {
      const groundC = air[cell] - 0.001 * lapse[cell] * heightM[cell];
      const thirstMm = 14 + 3.9 * clamp(groundC, 0, 35);
      const mm = mix(rain[cell], meanMm[cell], STORED);
      mostMm[cell] += thirstMm;
      runningShare[cell] += mm - (mm * thirstMm) / Math.sqrt(mm * mm + thirstMm * thirstMm);
      warmestC[cell] = Math.max(warmestC[cell], groundC);
    }
  }
  // An ice sheet sheds its snow as icebergs.
  for (let cell = 0; cell < CELLS; cell++)
    runningShare[cell] *= smoothstep(-1, 4, warmestC[cell]) / (MONTHS * meanMm[cell] + 1e-3);
  return { mostMm, runningShare };
}

export interface Runoff {
  /** The mesh is laid out on Earth's radius; this many km² of the planet are one of the mesh. */
  areaScale: number;
  /** What each cell yields as dry land. */
  yieldM3s: Float32Array;
  /** How much less it yields under a lake. */
  lakeLossM3s: Float32Array;
  /** The share of a river that is lost on its way across each cell. */
  drying: Float32Array;
}

export function findRunoff(
  mesh: SphereMesh,
  elevationM: Float32Array,
  cells: Int32Array,
  climate: Climate,
  radiusKm: number,
): Runoff {
  const xyz = pickPoints(mesh.xyz, cells);
  const local = new LocalClimate(climate, xyz, pickValues(elevationM, cells));
  const evaporation = findEvaporation(climate);
  const [rainMm, mostMm, running] = [
    local.rainMm(),
    local.read(evaporation.mostMm),
    local.read(evaporation.runningShare),
  ];
  const scale = radiusKm / RADIUS_KM;
  const crossingKm = scale * mesh.spacingKm;
  const [yieldM3s, lakeLossM3s, drying] = Array.from({ length: 3 }, () => new Float32Array(mesh.count));
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    const perMm = M3S_PER_MM_KM2 * scale * scale * mesh.areaKm2[cell];
    yieldM3s[cell] = perMm * running[i] * rainMm[i];
    const aridity = smoothstep(0.6, 0.15, rainMm[i] / mostMm[i]);
    const landMm = Math.min(mostMm[i], (1 - running[i]) * rainMm[i]);
    lakeLossM3s[cell] = perMm * (mix(OPEN_WATER, DESERT_WATER, aridity) * mostMm[i] - landMm);
    drying[cell] = (aridity * aridity * crossingKm) / (crossingKm + DRYING_KM);
  }
  return { areaScale: scale * scale, yieldM3s, lakeLossM3s, drying };
}
