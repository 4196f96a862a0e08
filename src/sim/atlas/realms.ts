// Realms spread from their capitals until they meet. Rivers and ridges are dear to cross, so borders settle on them.
import { smoothstep } from '../../core/math.ts';
import { spaceOut } from '../../core/spacing.ts';
import { chordKm } from '../../core/vector.ts';
import { Search, type StepCost } from '../../mesh/least-cost.ts';
import { type Area, describeArea } from './areas.ts';
import type { Found } from './atlas.ts';
import { type Country, isWater } from './country.ts';

const CAPITALS_APART_KM = 1350;
/** All in km of good, level land. */
const [REACH, RIVER_CROSSING, RIDGE_CROSSING] = [2900, 520, 650];
const [WASTE, WATER] = [2.6, 5];
const TITLES = ['*', 'Kingdom of *', '*', '* League', '*', 'Realm of *'];

/** It marks the capitals among `places`. */
export function foundRealms(country: Country, places: Found[]): Area[] {
  const { mesh, life, water, elevationM, channels } = country;
  const seats = new Map(
    places.filter(({ kind }) => kind === 'city' || kind === 'town').map((place) => [place.cell, place]),
  );
  const capitals = spaceOut(mesh.xyz, seats.keys(), (cell) => seats.get(cell)?.population ?? 0, CAPITALS_APART_KM);
  const step: StepCost = (_, cell, other) => {
    const km = chordKm(mesh.xyz, cell, other);
    if (isWater(country, other)) return WATER * km;
    const river =
      water.isRiver[cell] && water.receiver[cell] !== other && water.receiver[other] !== cell
        ? life.watered[cell] * life.watered[cell]
        : 0;
    const isDivide = channels.terminal[cell] !== channels.terminal[other];
    const ridge = isDivide ? smoothstep(200, 2200, elevationM[other]) : 0;
    return (
      km * (1 + WASTE * smoothstep(0.2, 0, life.habitability[other]) + life.ruggedM[other] / 250) +
      RIVER_CROSSING * river +
      RIDGE_CROSSING * ridge
    );
  };
  const { reached, source } = new Search(mesh).run(capitals, step, REACH);
  const lands = capitals.map((): number[] => []);
  for (const cell of reached) if (!isWater(country, cell)) lands[source[cell]].push(cell);
  return lands.map((cells, realm) => {
    const area = describeArea(country, cells);
    Object.assign(seats.get(capitals[realm]) ?? {}, { isCapital: true });
    return [{ kind: 'realm', title: area.sizeKm > 2200 ? '* Empire' : TITLES[realm % TITLES.length], ...area }, cells];
  });
}
