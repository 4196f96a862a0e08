import { sum } from '../../core/arrays.ts';
import { arcKm, chordKm, pointBetween, toLonLat, vectorAt } from '../../core/vector.ts';
import { Search, type StepCost } from '../../mesh/least-cost.ts';
import { BIOME } from '../life/biomes.ts';
import type { Found, Route } from './atlas.ts';
import type { Country } from './country.ts';
import { SAILING_KMH } from './travel.ts';

const FARTHEST_VOYAGE_KM = 7000;
const FROZEN_C = -7;
const EASING_PASSES = 14;

export function findSeaLanes(country: Country, features: readonly Found[]): Route[] {
  const { mesh, life, elevationM, waterBeside, scale } = country;
  const hasPort = features.flatMap(({ kind, isPort }, index) => (isPort && kind === 'city' ? [index] : []));
  const ports = [...new Map(hasPort.map((index) => [waterBeside[features[index].cell], index]))];
  // Ships stand off from shoals and ice.
  const step: StepCost = (_, cell, other) =>
    life.biome[other] !== BIOME.sea || life.yearC[other] < FROZEN_C
      ? Infinity
      : chordKm(mesh.xyz, cell, other) * (1 + 150 / (100 - elevationM[other]));
  const search = new Search(mesh).run(
    ports.map(([cell]) => cell),
    step,
    FARTHEST_VOYAGE_KM / 2,
  );
  return search.neighbourPairs(step, 1.3).map(({ a, b, cells: [near, far] }) => {
    const [from, to] = [ports[a][1], ports[b][1]];
    const cells = [...search.pathTo(near), ...search.pathTo(far).toReversed()];
    const isOpen = cells.map((cell) =>
      mesh.neighbours.subarray(mesh.firstSlot[cell], mesh.firstSlot[cell + 1]).every((other) => elevationM[other] <= 0),
    );
    let line = cells.map((cell) => vectorAt(mesh.xyz, cell));
    for (let pass = 0; pass < EASING_PASSES; pass++)
      line = line.map((point, i, all) =>
        i > 0 && i < all.length - 1 && (isOpen[i] || pass === 0)
          ? pointBetween(point, pointBetween(all[i - 1], all[i + 1], 0.5), 0.5)
          : point,
      );
    const km = sum(line.slice(1).map((point, i) => arcKm(line[i], point)));
    return {
      from,
      to,
      kind: 'sea lane',
      hours: (scale * (km + mesh.spacingKm)) / SAILING_KMH,
      points: [features[from].place, ...line.map(toLonLat), features[to].place],
    };
  });
}
