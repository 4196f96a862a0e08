// The atlas as data: a gazetteer in CSV, and the whole of it in one JSON.
import { csvFormatRows } from 'd3-dsv';
import { strToU8 } from 'fflate';
import { addTo, range } from '../core/arrays.ts';
import type { LonLat } from '../core/vector.ts';
import { pixelKmOf, pointsOf, worldRows } from '../maps/window.ts';
import type { Feature } from '../sim/atlas/atlas.ts';
import { sampleSurface } from '../sim/surface/surface.ts';
import type { Fields } from '../world/fields.ts';

const HEIGHTFIELD_WIDTH = 720;

const toMetres = (place: LonLat): number[] => place.map((degrees) => Math.round(1e5 * degrees) / 1e5);
const whole = (value?: number): number | undefined => (value === undefined ? value : Math.round(value));

function factsOf({
  name,
  kind,
  place,
  population,
  areaKm2,
  lengthKm,
  heightM,
}: Feature): Record<string, string | number | undefined> {
  const [lon, lat] = toMetres(place);
  return { name, kind, lon, lat, population, area_km2: whole(areaKm2), length_km: whole(lengthKm), height_m: heightM };
}

/** A spreadsheet would run a name that starts like a formula, so it gets a leading apostrophe. */
const asText = (name: string): string => name.replace(/^\s*[=+\-@]/, "'$&");

export function gazetteerCsv({ atlas: { features } }: Fields): Uint8Array {
  const columns = ['name', 'kind', 'lon', 'lat', 'population', 'area_km2', 'length_km', 'height_m', 'within'];
  const rows = features.map((feature) => {
    const facts: ReturnType<typeof factsOf> = {
      ...factsOf(feature),
      name: asText(feature.name),
      within: asText(features[feature.parent ?? -1]?.name ?? ''),
    };
    return columns.map((column) => String(facts[column] ?? ''));
  });
  // Without the mark, Excel does not read it as UTF-8.
  return strToU8(`\uFEFF${csvFormatRows([columns, ...rows])}\n`);
}

export function atlasJson(fields: Fields): Uint8Array {
  const { features, routes } = fields.atlas;
  const rows = worldRows(HEIGHTFIELD_WIDTH, 0, HEIGHTFIELD_WIDTH / 2);
  const heightsM = sampleSurface(fields, pointsOf(rows), pixelKmOf(rows)).elevationM;
  const childrenOf = new Map<number | undefined, number[]>();
  for (const id of range(features.length)) addTo(childrenOf, features[id].parent, id);
  const branch = (parent?: number): object[] =>
    (childrenOf.get(parent) ?? []).map((id) => ({ id, ...factsOf(features[id]), children: branch(id) }));
  return strToU8(
    JSON.stringify({
      heightfield: {
        width: rows.width,
        height: rows.height,
        unit: 'm',
        values: Array.from(heightsM, (metres) => (metres > 0 ? Math.ceil(metres) : Math.round(metres))),
      },
      locations: { name: 'World', kind: 'world', children: branch() },
      edges: routes.map(({ from, to, hours, kind, points }) => ({
        from,
        to,
        travel_cost: Math.round(10 * hours) / 10,
        path_kind: kind,
        curve: points.map(toMetres),
      })),
    }),
  );
}
