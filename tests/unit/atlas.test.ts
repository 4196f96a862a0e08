import { csvParse } from 'd3-dsv';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { arcKm, chordKm, fromLonLat } from '../../dist/core/vector.js';
import { PRINT_NEEDS } from '../../dist/export/print/files.js';
import { runsWhere, traced } from '../../dist/export/print/lines.js';
import { MARGIN } from '../../dist/export/print/page.js';
import { layLabelsAfloat } from '../../dist/export/print/sea-names.js';
import { MAP_WIDTH } from '../../dist/export/print/sheet.js';
import { STYLE_LABELS } from '../../dist/export/print/style.js';
import { overWash } from '../../dist/export/print/wash.js';
import { layLabels } from '../../dist/maps/labels.js';
import { overlaps } from '../../dist/maps/plane.js';
import { samplePlaces } from '../../dist/maps/probe.js';
import { FEATURE_KINDS, PLACE_KINDS } from '../../dist/sim/atlas/atlas.js';
import { planJourney } from '../../dist/sim/atlas/journey.js';
import { riverCourses } from '../../dist/sim/atlas/waters.js';
import { biomesOf, habitatOf } from '../../dist/sim/life/habitats.js';
import { biotaAt } from '../../dist/sim/life/species.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { decodeRecipe, encodeRecipe } from '../../dist/world/planet-code.js';
import { makeRecipe, withEdits } from '../../dist/world/recipe.js';
import { exported, mapsJob } from './exports.ts';
import { earth, planet } from './helpers.ts';

const cache = new Map();
const recipe = makeRecipe(61, { detail: 40_000 });
const fields = await evaluate(recipe, PRINT_NEEDS, cache);
const { features, routes } = fields.atlas;
const places = features.filter(({ kind }) => PLACE_KINDS.includes(kind));
const city = features.find(({ kind }) => kind === 'city');
const region = {
  westDeg: city.place[0] - 12,
  southDeg: city.place[1] - 4,
  eastDeg: city.place[0] + 12,
  northDeg: city.place[1] + 4,
};
const some = (list, count) => list.filter((_, i) => i % Math.ceil(list.length / count) === 0);
const wetOnes = (points) => {
  const { elevationM, lakes } = samplePlaces(fields, points, 1);
  return points.filter((_, i) => elevationM[i] <= 0 || lakes.wetness[i] > 0);
};

test('every kind is found, and names are unique and reproducible', async () => {
  expect(new Set(features.map(({ kind }) => kind))).toEqual(new Set(FEATURE_KINDS));
  expect(new Set(features.map(({ name }) => name)).size).toBe(features.length);
  expect((await evaluate(recipe, ['atlas'])).atlas.features).toEqual(features);
});

test('names sound more alike near each other than far apart', () => {
  const alike = (near) => {
    const pairs = some(places, 400).flatMap((a, _, all) =>
      all.filter((b) => a !== b && arcKm(fromLonLat(a.place), fromLonLat(b.place)) < 900 === near).map((b) => [a, b]),
    );
    return pairs.filter(([a, b]) => a.name.slice(-2) === b.name.slice(-2)).length / pairs.length;
  };
  expect(alike(true)).toBeGreaterThan(3 * alike(false));
});

test('places are on land and out of lakes, and roads stay there and join the places that they name', () => {
  expect(wetOnes(places.map(({ place }) => place))).toEqual([]);
  const roads = routes.filter(({ kind }) => kind !== 'sea lane');
  expect(roads.length).toBeGreaterThan(500);
  expect(
    wetOnes(
      some(
        roads.flatMap(({ points }) => points),
        600,
      ),
    ),
  ).toEqual([]);
  for (const { from, to, points, hours } of routes) {
    expect([points[0], points.at(-1)]).toEqual([features[from].place, features[to].place]);
    expect(hours).toBeGreaterThan(arcKm(fromLonLat(points[0]), fromLonLat(points.at(-1))) / 12);
  }
});

test('a journey along a road takes about as long as the road says', () => {
  const road = routes.find(
    ({ kind, from, to }) => kind === 'highway' && !features[from].isPort && !features[to].isPort,
  );
  const { walkingHours, sailingHours, straightKm, routeKm } = planJourney(fields, road.points[0], road.points.at(-1));
  expect((walkingHours + sailingHours) / road.hours).toBeLessThan(1.15);
  expect(routeKm).toBeGreaterThanOrEqual(straightKm);
});

test('hunters live only where there is prey, and neighbours share most of their life', () => {
  const lifeAt = (place) => {
    const samples = samplePlaces(fields, [place], 5);
    const habitat = habitatOf(samples, fields);
    return biotaAt(samples.base.xyz, habitat, biomesOf(samples, habitat)[0], 1);
  };
  const lists = some(features, 120).map(({ place }) => [lifeAt(place), lifeAt([place[0], place[1] - 0.1])]);
  expect(lists.filter(([here]) => here.hunters.length > 0 && here.grazers.length === 0)).toEqual([]);
  const shared = lists.flatMap(([here, there]) => here.plants.map((plant) => there.plants.includes(plant)));
  expect(shared.filter(Boolean).length / shared.length).toBeGreaterThan(0.75);
});

test.each([1, 4, 16])('at %i km a pixel, labels never overlap', (pixelKm) => {
  const project = ([lon, lat]) => [
    500 + ((lon - city.place[0]) * 111) / pixelKm,
    400 - ((lat - city.place[1]) * 111) / pixelKm,
  ];
  const labels = layLabels(features, { width: 1000, height: 800, pixelKm, project });
  expect(labels.length).toBeGreaterThan(4);
  const clashes = labels.filter((a) =>
    labels.some((b) => a !== b && a.boxes.some((box) => b.boxes.some((other) => overlaps(box, other)))),
  );
  expect(clashes).toEqual([]);
});

test("a user's name is kept in the code, holds at another Detail, and stays text in SVG and CSV", async () => {
  const continent = features.find(({ kind }) => kind === 'continent');
  const named = ({ kind, place }, text) => ({
    kind: 'name',
    feature: kind,
    place: place.map((degrees) => Math.round(100 * degrees) / 100),
    text,
  });
  const edits = [named(city, '<b>&=1+1'), named(continent, '=Ærø, "🌍"')];
  const renamed = decodeRecipe(encodeRecipe(withEdits(recipe, edits)));
  expect(renamed.edits).toEqual(edits);
  const after = await evaluate(renamed, PRINT_NEEDS, cache);
  const rows = csvParse(String((await exported(after, { kind: 'atlas', format: 'csv' }))['atlas.csv']).slice(1));
  expect([city, continent].map((feature) => rows[features.indexOf(feature)].name)).toEqual(['<b>&=1+1', `'=Ærø, "🌍"`]);
  const svg = String(
    (await exported(after, { kind: 'print', style: 'hex', format: 'svg', width: 512, region, title: '</svg>' }))[
      'hex.svg'
    ],
  );
  expect([svg.includes('&#60;b&#62;&#38;=1+1'), svg.includes('<b>'), svg.split('</svg>').length]).toEqual([
    true,
    false,
    2,
  ]);
  const coarse = await evaluate(withEdits(makeRecipe(61, { detail: 20_000 }), edits), ['atlas'], new Map(cache));
  expect(coarse.atlas.features.find(({ name }) => name.includes('Ærø')).kind).toBe('continent');
});

test.each(Object.keys(STYLE_LABELS))('the %s style is drawn', async (style) => {
  const { width, data } = decode(
    (await exported(fields, { kind: 'print', style, format: 'png', width: 400, region }))[`${style}.png`],
  );
  expect(width).toBe(400);
  expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size).toBeGreaterThan(2000);
});

test('a PNG is its lines over its wash, and the wash lies where the SVG puts it', () => {
  const wash = { width: 4, height: 2, rgb: Uint8Array.from({ length: 24 }, (_, i) => (i % 12 < 6 ? 0 : 200)) };
  const width = MAP_WIDTH + 2 * MARGIN;
  const lines = new Uint8Array(4 * width * 70);
  lines.set([50, 0, 0, 51], lines.length - 4);
  const rgb = Buffer.concat([...overWash(lines, width, wash)]);
  expect([rgb.length, rgb[0], rgb[3 * (width / 2)], ...rgb.subarray(-3)]).toEqual([
    3 * width * 70,
    0,
    100,
    210,
    160,
    160,
  ]);
});

test('a line is cut where it leaves the land', () => {
  const runs = runsWhere(
    traced(
      [
        [0, 0],
        [10, 0],
      ],
      2,
    ),
    ([x]) => x < 3.3 || x > 7.1,
  );
  expect(runs.map((run) => [run[0], run.at(-1)].map(([x]) => Math.round(10 * x)))).toEqual([
    [0, 33],
    [71, 100],
  ]);
});

const shoreAt = (x) =>
  layLabelsAfloat(
    [{ kind: 'sea', name: 'Sea of Salt', place: [500, 400], sizeKm: 100 }],
    { width: 1000, height: 800, pixelKm: 1, project: (place) => place },
    (point) => point[0] > x,
  );

test("a sea's name moves off the land, or is left out", () => {
  expect(shoreAt(490)[0].boxes[0][0]).toBeGreaterThan(490);
  expect(shoreAt(700)).toEqual([]);
});

test('the JSON and the GeoJSON hold the same places and roads', async () => {
  const { heightfield, locations, edges } = JSON.parse(
    (await exported(fields, { kind: 'atlas', format: 'json' }))['atlas.json'],
  );
  const all = (node) => node.children.flatMap((child) => [child, ...all(child)]);
  expect([heightfield.values.length, all(locations).length]).toEqual([720 * 360, features.length]);
  expect(Object.keys(edges[0])).toEqual(['from', 'to', 'travel_cost', 'path_kind', 'curve']);
  const files = await exported(fields, mapsJob([], { width: 512, vectorIds: ['places', 'roads'] }));
  const [points, roads] = ['places', 'roads'].map((id) =>
    JSON.parse(files[`${id}.geojson`]).features.map(({ properties }) => properties),
  );
  const names = new Set(points.map(({ name }) => name));
  expect([names.size, roads.filter(({ from, to }) => !names.has(from) || !names.has(to))]).toEqual([places.length, []]);
});

test.each([{ landCoverage: 0 }, { landCoverage: 1, precipitation: -1, temperature: -15 }])(
  'a world of %j has an atlas and a map',
  async (settings) => {
    const barren = await planet(62, { detail: 5000, ...settings }, PRINT_NEEDS);
    expect(barren.atlas.features.filter(({ kind }) => kind === 'city')).toEqual([]);
    expect(
      String(
        (await exported(barren, { kind: 'print', style: 'isometric', format: 'svg', width: 512 }))['isometric.svg'],
      ),
    ).not.toMatch(/[^\w+/]NaN/);
  },
);

test('on Earth, large cities lie on rivers and coasts, and none in the Sahara or on ice', async () => {
  const { atlas, water } = await earth({ detail: 60_000 }, ['atlas', 'water']);
  const cities = atlas.features
    .filter(({ kind }) => kind === 'city')
    .toSorted((a, b) => b.population - a.population)
    .slice(0, 40);
  expect(cities.filter(({ isPort, cell }) => isPort || water.isRiver[cell]).length).toBeGreaterThan(36);
  expect(
    cities.filter(({ place: [lon, lat] }) => Math.abs(lat) > 62 || (lon > -12 && lon < 28 && lat > 18 && lat < 30)),
  ).toEqual([]);
});

test('a river ends at its mouth', () => {
  const steps = riverCourses(fields.water, fields.channels).flatMap((cells) =>
    cells.slice(1).map((cell, i) => chordKm(fields.mesh.xyz, cell, cells[i])),
  );
  expect(steps.filter((km) => km > 3 * fields.mesh.spacingKm)).toEqual([]);
});
