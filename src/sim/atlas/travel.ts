// The hours that it takes to go from cell to cell, on foot and under sail.
import { pickPoints } from '../../core/points.ts';
import { chordKm } from '../../core/vector.ts';
import { slotOf } from '../../mesh/sphere-mesh.ts';
import { BIOME_IDS, type BiomeId } from '../life/biomes.ts';
import { areDry, type Country, isWater } from './country.ts';

export const WALKING_KMH = 4.5;
export const SAILING_KMH = 8;
/** How many times as long open country takes, against a good road. */
const GOING: Record<BiomeId, number> = {
  sea: Infinity,
  lake: Infinity,
  ice: 4,
  tundra: 1.9,
  taiga: 1.9,
  forest: 1.6,
  grassland: 1.25,
  shrubland: 1.4,
  desert: 2.2,
  savanna: 1.3,
  rainforest: 2.6,
  wetland: 3.2,
  beach: 1.3,
  hills: 1.9,
  mountains: 3,
};
/** Naismith's rule, for the climb one way and the other. */
const CLIMBING_M_PER_HOUR = 300;
const FORD_HOURS = 9;

/** For each cell, 1 if it is dry at its centre. */
export function firmCells(country: Country): Uint8Array {
  const { dry, anchors, mesh } = country;
  const isFirm = new Uint8Array(mesh.count);
  const answers = areDry(country, pickPoints(anchors, dry));
  for (let i = 0; i < dry.length; i++) isFirm[dry[i]] = answers[i];
  return isFirm;
}

/** A step along a shore may cut across a bay. */
function closeWetSteps(country: Country, hours: Float32Array): void {
  const { mesh, dry, anchors, waterBeside } = country;
  const [pairs, points]: number[][] = [[], []];
  for (const cell of dry) {
    for (let slot = mesh.firstSlot[cell]; slot < mesh.firstSlot[cell + 1]; slot++) {
      const other = mesh.neighbours[slot];
      if (other < cell || hours[slot] === Infinity || (waterBeside[cell] < 0 && waterBeside[other] < 0)) continue;
      const [x, y, z] = [0, 1, 2].map((axis) => anchors[3 * cell + axis] + anchors[3 * other + axis]);
      const size = Math.sqrt(x * x + y * y + z * z);
      pairs.push(slot, slotOf(mesh, other, cell));
      points.push(x / size, y / size, z / size);
    }
  }
  areDry(country, Float32Array.from(points)).forEach((isDry, i) => {
    if (!isDry) hours[pairs[2 * i]] = hours[pairs[2 * i + 1]] = Infinity;
  });
}

/** For each slot of the mesh, across country. It is the same both ways. */
export function walkingHours(country: Country, isFirm: Uint8Array): Float32Array {
  const { mesh, dry, life, water, elevationM, scale } = country;
  const going = BIOME_IDS.map((id) => GOING[id]);
  const hours = new Float32Array(mesh.neighbours.length).fill(Infinity);
  for (const cell of dry) {
    for (let slot = mesh.firstSlot[cell]; slot < mesh.firstSlot[cell + 1]; slot++) {
      const other = mesh.neighbours[slot];
      if (isWater(country, other) || !isFirm[cell] || !isFirm[other]) continue;
      const km = scale * chordKm(mesh.xyz, cell, other);
      const climbM =
        Math.abs(elevationM[cell] - elevationM[other]) + ((life.ruggedM[cell] + life.ruggedM[other]) * km) / 50;
      // A way that follows a river does not ford it. One that steps on and off again pays half each time.
      const isAlong = water.receiver[cell] === other || water.receiver[other] === cell;
      const fords = isAlong
        ? 0
        : (life.watered[cell] * water.isRiver[cell] + life.watered[other] * water.isRiver[other]) / 2;
      hours[slot] =
        (km * (going[life.biome[cell]] + going[life.biome[other]])) / 2 / WALKING_KMH +
        climbM / CLIMBING_M_PER_HOUR +
        FORD_HOURS * fords;
    }
  }
  closeWetSteps(country, hours);
  return hours;
}
