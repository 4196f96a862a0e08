// Layers that are lines and areas, written as GeoJSON.
import { strToU8 } from 'fflate';
import { range } from '../core/arrays.ts';
import { wrap } from '../core/math.ts';
import { type LonLat, toLonLat, vectorAt } from '../core/vector.ts';
import { RIVER_NEEDS, traceRivers } from '../maps/river-lines.ts';
import type { Region } from '../maps/window.ts';
import { traceBorders } from '../mesh/borders.ts';
import { PLACE_KINDS } from '../sim/atlas/atlas.ts';
import { MINERALS } from '../sim/history/deposits.ts';
import { ROCKS } from '../sim/history/rocks.ts';
import { sampleLakes, sampleSurface, SURFACE_NEEDS } from '../sim/surface/surface.ts';
import { borderMotion } from '../sim/tectonics/boundaries.ts';
import { NONE } from '../sim/water/drainage.ts';
import { kindOfLake } from '../sim/water/water.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import { type Feature, lineFeatures, polygonFeatures, tidy } from './geometry.ts';
import { checkedRegion, WHOLE_PLANET } from './map-grid.ts';
import { type Measure, offEdges, traceLand, traceRound } from './tracing.ts';

export interface VectorLayer {
  id: string;
  label: string;
  help: string;
  needs: readonly FieldId[];
  /** Outlines are traced on a map of the region that is `width` pixels wide. */
  features(fields: Fields, region: Region, width: number): Feature[];
}

const [LAKE_PIXELS, REALM_PIXELS] = [400, 250];

const rounded = (value: number): number => Number(value.toPrecision(4));

function lakeFeatures(fields: Fields): Feature[] {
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

function borderFeatures({ mesh, plateMap: { cellPlate, list } }: Fields): Feature[] {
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

function placeFeatures({ atlas: { features } }: Fields): Feature[] {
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

function routeFeatures({ atlas: { features, routes } }: Fields, bySea: boolean): Feature[] {
  return routes
    .filter(({ kind }) => (kind === 'sea lane') === bySea)
    .flatMap(({ from, to, kind, hours, points }) =>
      lineFeatures(points, { from: features[from].name, to: features[to].name, kind, hours: rounded(hours) }),
    );
}

function realmFeatures(fields: Fields): Feature[] {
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

export const VECTOR_LAYERS: readonly VectorLayer[] = [
  {
    id: 'rivers',
    label: 'Rivers',
    help: 'Lines from source to mouth, with their flow.',
    needs: RIVER_NEEDS,
    features: (fields) =>
      traceRivers(fields).flatMap(({ points, dischargeM3s, basinKm2, ends }) =>
        lineFeatures(points, { discharge_m3s: rounded(dischargeM3s), basin_km2: rounded(basinKm2), ends }),
      ),
  },
  {
    id: 'lakes',
    label: 'Lakes',
    help: 'Polygons, with their level and water balance.',
    needs: SURFACE_NEEDS,
    features: lakeFeatures,
  },
  {
    id: 'coasts',
    label: 'Coasts',
    help: 'Lines at 0 m, with the land on their left.',
    needs: SURFACE_NEEDS,
    features: (fields, region, width) =>
      traceLand(fields, region, width).flatMap(([raster, polygons]) =>
        polygons.flat().flatMap((ring) => offEdges(ring, raster).flatMap((line) => lineFeatures(line, {}))),
      ),
  },
  {
    id: 'land',
    label: 'Land',
    help: 'A polygon for each landmass.',
    needs: SURFACE_NEEDS,
    features: (fields, region, width) =>
      traceLand(fields, region, width).flatMap(([, polygons]) =>
        polygons.flatMap((polygon) => polygonFeatures([polygon], {})),
      ),
  },
  {
    id: 'plate-borders',
    label: 'Plate borders',
    help: 'Lines between plates, with how they move.',
    needs: ['mesh', 'plateMap'],
    features: borderFeatures,
  },
  {
    id: 'deposits',
    label: 'Deposits',
    help: 'Ores and fuels, with the rock that holds each.',
    needs: ['deposits'],
    features: ({ deposits }) =>
      deposits.list.map(({ place, mineral, rock }) => ({
        type: 'Feature',
        properties: { mineral: MINERALS[mineral].name, rock: ROCKS[rock].name },
        geometry: { type: 'Point', coordinates: tidy([place])[0] },
      })),
  },
  {
    id: 'places',
    label: 'Places',
    help: 'Cities, towns, villages, ruins and dungeons.',
    needs: ['atlas'],
    features: placeFeatures,
  },
  {
    id: 'roads',
    label: 'Roads',
    help: 'Lines between places, with hours on foot.',
    needs: ['atlas'],
    features: (fields) => routeFeatures(fields, false),
  },
  {
    id: 'sea-lanes',
    label: 'Sea lanes',
    help: 'Lines between ports, with hours under sail.',
    needs: ['atlas'],
    features: (fields) => routeFeatures(fields, true),
  },
  {
    id: 'realms',
    label: 'Realms',
    help: 'Polygons, with names and town populations.',
    needs: [...SURFACE_NEEDS, 'atlas'],
    features: realmFeatures,
  },
];

function touches({ geometry }: Feature, { westDeg, southDeg, eastDeg, northDeg }: Region): boolean {
  const numbers = (geometry.coordinates as unknown as number[][][][]).flat(3);
  return numbers.some(
    (lon, i) =>
      i % 2 === 0 &&
      wrap(lon - westDeg, 360) <= eastDeg - westDeg &&
      numbers[i + 1] >= southDeg &&
      numbers[i + 1] <= northDeg,
  );
}

export function geoJson(fields: Fields, id: string, width: number, asked?: Region): Uint8Array {
  const region = checkedRegion(asked ?? WHOLE_PLANET);
  const features = VECTOR_LAYERS.filter((row) => row.id === id).flatMap((row) => row.features(fields, region, width));
  const lines = features.filter((feature) => touches(feature, region)).map((feature) => JSON.stringify(feature));
  return strToU8(`{"type":"FeatureCollection","features":[\n${lines.join(',\n')}\n]}\n`);
}
