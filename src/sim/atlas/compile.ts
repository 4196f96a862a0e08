// The whole atlas, from the finished planet.
import type { Random } from '../../core/random.ts';
import { arcKm, fromLonLat } from '../../core/vector.ts';
import type { Rename } from '../edits/edit.ts';
import { toOwn, type Turn } from '../edits/turn.ts';
import { type Area, spreadLabels } from './areas.ts';
import { type Atlas, type Feature, SETTLED_KINDS } from './atlas.ts';
import { type AtlasSources, isWater, surveyCountry } from './country.ts';
import { findEcoregions, findLandmasses, findPeaks } from './lands.ts';
import { Namer } from './names.ts';
import { foundRealms } from './realms.ts';
import { buildRoads } from './routes.ts';
import { findSeaLanes } from './sea-lanes.ts';
import { settle } from './settlements.ts';
import { firmCells, walkingHours } from './travel.ts';
import { findLakes, findRivers, findSeas } from './waters.ts';

export function compileAtlas(fields: AtlasSources, random: Random): Atlas {
  const { mesh } = fields;
  const country = surveyCountry(fields);
  const isFirm = firmCells(country);
  const places = settle(country, isFirm, random.seed);
  const [landmasses, realms, ecoregions] = [
    findLandmasses(country),
    foundRealms(country, places),
    findEcoregions(country),
  ];
  const areas = [...landmasses, ...realms, ...ecoregions];
  const found = [
    ...areas.map(([feature]) => feature),
    ...findSeas(country),
    ...findLakes(country),
    ...findRivers(country),
    ...findPeaks(country),
    ...places,
  ];
  const labelled = (some: Area[]): Int32Array => {
    const labels = new Int32Array(mesh.count).fill(-1);
    const first = areas.indexOf(some[0]);
    for (const [i, [, cells]] of some.entries()) for (const cell of cells) labels[cell] = first + i;
    return labels;
  };
  const [landmassOf, realmOf, ecoregionOf] = [landmasses, realms, ecoregions].map(labelled);
  const namer = new Namer(random.fork('names'));
  const features = found.map(({ title, ...feature }, index): Feature => {
    const isPlace = feature.population !== undefined;
    const parent = isPlace && realmOf[feature.cell] >= 0 ? realmOf[feature.cell] : landmassOf[feature.cell];
    return {
      ...feature,
      name: title.replace('*', namer.word(feature.kind, feature.place)),
      parent: parent < 0 || parent === index ? undefined : parent,
    };
  });
  for (const { kind, parent, population = 0 } of features)
    if (SETTLED_KINDS.includes(kind) && parent !== undefined && features[parent].kind === 'realm')
      features[parent].population = (features[parent].population ?? 0) + population;
  spreadLabels(mesh, ecoregionOf, Math.ceil(400 / mesh.spacingKm));
  const offshore = realmOf.slice();
  spreadLabels(mesh, offshore, 2);
  const stepHours = walkingHours(country, isFirm);
  const routes = [...buildRoads(country, found, stepHours), ...findSeaLanes(country, found)];
  return {
    features,
    routes,
    ecoregionOf,
    stepHours,
    realmOf: realmOf.map((realm, cell) => (isWater(fields, cell) ? offshore[cell] : realm)),
  };
}

/** How far a feature may have moved, at another Detail or after an edit, and still keep its name. */
const LEAST_DRIFT_KM = 300;

/** Each name goes to the nearest feature of its kind. A settlement may have changed its rank. */
export function applyRenames(atlas: Atlas, renames: readonly Rename[], turn: Turn): Atlas {
  if (renames.length === 0) return atlas;
  const features = [...atlas.features];
  const points = features.map(({ place }) => toOwn(turn, fromLonLat(place)));
  for (const [rename, { feature: kind, place, text }] of renames.entries()) {
    const point = fromLonLat(place);
    let [nearest, least] = [-1, 1];
    for (const [index, feature] of features.entries()) {
      const isAkin = feature.kind === kind || (SETTLED_KINDS.includes(kind) && SETTLED_KINDS.includes(feature.kind));
      if (!isAkin || feature.rename !== undefined) continue;
      const drift =
        (arcKm(point, points[index]) * (feature.kind === kind ? 1 : 2)) / Math.max(LEAST_DRIFT_KM, feature.sizeKm);
      if (drift < least) [nearest, least] = [index, drift];
    }
    if (nearest >= 0) features[nearest] = { ...features[nearest], name: text, rename };
  }
  return { ...atlas, features };
}
