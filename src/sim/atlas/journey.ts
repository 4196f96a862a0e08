// The quickest way between two places: by road, across country, and by boat where there is water.
import { sum } from '../../core/arrays.ts';
import { arcKm, chordKm, fromLonLat, type LonLat, toLonLat, vectorAt } from '../../core/vector.ts';
import { Search, type StepCost } from '../../mesh/least-cost.ts';
import { nearestCell } from '../../mesh/sites.ts';
import { slotOf } from '../../mesh/sphere-mesh.ts';
import type { Atlas } from './atlas.ts';
import { type AtlasSources, isWater } from './country.ts';
import { SAILING_KMH, WALKING_KMH } from './travel.ts';

export interface Journey {
  straightKm: number;
  routeKm: number;
  walkingHours: number;
  sailingHours: number;
  points: LonLat[];
}

/** Finding a boat, or leaving one. */
const EMBARKING_HOURS = 24;
/** A soggy shore, or a walk too short for the cells. */
const ROUGH_GOING = 1.6;

export function planJourney(fields: AtlasSources & { atlas: Atlas }, from: LonLat, to: LonLat): Journey {
  const { mesh, water, atlas } = fields;
  const scale = Math.sqrt(water.areaScale);
  const [start, end] = [from, to].map((place) => nearestCell(mesh, fromLonLat(place)));
  const isAfloat = (cell: number, other: number): boolean => isWater(fields, cell) || isWater(fields, other);
  const step: StepCost = (slot, cell, other) => {
    const km = scale * chordKm(mesh.xyz, cell, other);
    if (!isAfloat(cell, other))
      return atlas.stepHours[slot] < Infinity ? atlas.stepHours[slot] : (2 * ROUGH_GOING * km) / WALKING_KMH;
    return km / SAILING_KMH + (isWater(fields, cell) === isWater(fields, other) ? 0 : EMBARKING_HOURS);
  };
  const cells = new Search(mesh).run([start], step, Infinity, end, scale / SAILING_KMH).pathTo(end);
  const points = [from, ...cells.slice(1, -1).map((cell) => toLonLat(vectorAt(mesh.xyz, cell))), to];
  const lengthKm = (line: LonLat[]): number =>
    scale * sum(line.slice(1).map((place, i) => arcKm(fromLonLat(line[i]), fromLonLat(place))));
  const routeKm = lengthKm(points);
  // The ends lie off the cells' centres.
  const stretch = routeKm / lengthKm(cells.map((cell) => toLonLat(vectorAt(mesh.xyz, cell))));
  const hoursOf = (afloat: boolean): number => {
    if (start === end)
      return isWater(fields, start) !== afloat ? 0 : routeKm / (afloat ? SAILING_KMH : WALKING_KMH / ROUGH_GOING);
    return (
      stretch *
      sum(
        cells
          .slice(1)
          .map((cell, i) =>
            isAfloat(cells[i], cell) === afloat ? step(slotOf(mesh, cells[i], cell), cells[i], cell) : 0,
          ),
      )
    );
  };
  return {
    straightKm: lengthKm([from, to]),
    routeKm,
    walkingHours: hoursOf(false),
    sailingHours: hoursOf(true),
    points,
  };
}
