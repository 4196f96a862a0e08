// Lakes, plate borders and the atlas, as GeoJSON features.
import { range } from '../core/arrays.ts';
import { type LonLat, toLonLat, vectorAt } from '../core/vector.ts';
import { traceBorders } from '../mesh/borders.ts';
import { PLACE_KINDS } from '../sim/atlas/atlas.ts';
import { sampleLakes, sampleSurface } from '../sim/surface/surface.ts';
import { borderMotion } from '../sim/tectonics/motion.ts';
import { NONE } from '../sim/water/drainage.ts';
import { kindOfLake } from '../sim/water/kinds.ts';
import type { Fields } from '../world/fields.ts';
import { type Feature, lineFeatures, polygonFeatures, tidy } from './geometry.ts';
import { type Measure, traceRound } from './tracing.ts';

const [LAKE_PIXELS, REALM_PIXELS] = [400, 250];

export const rounded = (value: number): number => Number(value.toPrecision(4));

export function lakeFeatures(fields: Fields): Feature[] {
  const { mesh, channels } = fields;
  const places: LonLat[][] = channels.lakes.map(() => []);
  for (let cell = 0; cell < mesh.count; cell++)
    if (channels.lakeOf[cell] !== NONE) places[channels.lakeOf[cell]].push(toLonLat(vectorAt(mesh.xyz, cell)));
  return channels.lakes.flatMap((lake, index) => {
    const wetness: Measure = (xyz, pixelKm) => {
      // The coast bounds a lake at 0 m.
      const lakes = lake.levelM > 0 ? sampleLakes(fields, xyz, pixelKm) : sampleSurface(fields, xyz, pixelKm).lakes;
      return lakes.wetness.map((value, i) => (lakes.index[i] === index ? value : -1));
    };
    return polygonFeatures(traceRound(fields, places[index], LAKE_PIXELS, 0.3, wetness), {
      kind: kindOfLake(lake),
      level_m: Math.round(10 * lake.levelM) / 10,
      area_km2: rounded(lake.areaKm2),
      inflow_m3s: rounded(lake.inflowM3s),
      outflow_m3s: rounded(lake.outflowM3s),
      evaporation_m3s: rounded(lake.evaporationM3s),
    });
  });
}

export function borderFeatures({ mesh, plateMap: { cellPlate, list } }: Fields): Feature[] {
  const { count, xyz, previous, next, leftward, leftCell, rightCell } = traceBorders(mesh, cellPlate, 3);
  const seen = new Uint8Array(count);
  // Curves with ends come first; what is left after them is closed.
  return [...range(count).filter((node) => previous[node] === node), ...range(count)].flatMap((start) => {
    const nodes: number[] = [];
    for (let node = start; !seen[node]; node = next[node]) seen[node] = Number(nodes.push(node) > 0);
    if (nodes.length === 0) return [];
    const [middle, last] = [nodes[nodes.length >> 1], nodes[nodes.length - 1]];
    if (next[last] === start) nodes.push(start);
    const plates = [cellPlate[leftCell[start]], cellPlate[rightCell[start]]];
    const { kind, closingMmYr } = borderMotion(
      list[plates[0]],
      list[plates[1]],
      vectorAt(xyz, middle),
      vectorAt(leftward, middle),
    );
    const points = nodes.map((node) => toLonLat(vectorAt(xyz, node)));
    return lineFeatures(points, {
      plates: plates.map((plate) => plate + 1),
      kind,
      closing_mm_yr: rounded(closingMmYr),
    });
  });
}

export function placeFeatures({ atlas: { features } }: Fields): Feature[] {
  return features
    .filter(({ kind }) => PLACE_KINDS.includes(kind))
    .map(({ name, kind, population, place, parent = -1, isCapital = false, isPort = false }) => ({
      type: 'Feature',
      properties: {
        name,
        kind,
        population,
        capital: isCapital,
        port: isPort,
        realm: features[parent]?.kind === 'realm' ? features[parent].name : null,
      },
      geometry: { type: 'Point', coordinates: tidy([place])[0] },
    }));
}

export function routeFeatures({ atlas: { features, routes } }: Fields, bySea: boolean): Feature[] {
  return routes
    .filter(({ kind }) => (kind === 'sea lane') === bySea)
    .flatMap(({ from, to, kind, hours, points }) =>
      lineFeatures(points, { from: features[from].name, to: features[to].name, kind, hours: rounded(hours) }),
    );
}

export function realmFeatures(fields: Fields): Feature[] {
  const { mesh, atlas } = fields;
  const places = atlas.features.map((): LonLat[] => []);
  atlas.realmOf.forEach((realm, cell) => places[realm]?.push(toLonLat(vectorAt(mesh.xyz, cell))));
  return atlas.features.flatMap(({ kind, name, population, areaKm2 = 0 }, index) => {
    if (kind !== 'realm') return [];
    const inside: Measure = (xyz, pixelKm) => {
      const { sites, elevationM } = sampleSurface(fields, xyz, pixelKm);
      const realms = sites.commonest(atlas.realmOf);
      return elevationM.map((metres, i) => (realms[i] === index ? metres : -Infinity));
    };
    return polygonFeatures(traceRound(fields, places[index], REALM_PIXELS, 40, inside), {
      name,
      population,
      area_km2: rounded(areaKm2),
    });
  });
}
