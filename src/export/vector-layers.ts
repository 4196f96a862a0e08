// Layers that are lines and areas, written as GeoJSON.
import { strToU8 } from 'fflate';
import { wrap } from '../core/math.ts';
import { RIVER_NEEDS, traceRivers } from '../maps/river-lines.ts';
import type { Region } from '../maps/window.ts';
import { MINERALS } from '../sim/history/deposits.ts';
import { ROCKS } from '../sim/history/rocks.ts';
import { type FieldId, type Fields, SURFACE_NEEDS } from '../world/fields.ts';
import { borderFeatures, lakeFeatures, placeFeatures, realmFeatures, rounded, routeFeatures } from './features.ts';
import { type Feature, lineFeatures, polygonFeatures, tidy } from './geometry.ts';
import { checkedRegion, WHOLE_PLANET } from './map-grid.ts';
import { offEdges, traceLand } from './tracing.ts';

export interface VectorLayer {
  id: string;
  label: string;
  help: string;
  needs: readonly FieldId[];
  /** Outlines are traced on a map of the region that is `width` pixels wide. */
  features(fields: Fields, region: Region, width: number): Feature[];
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
