import { expect, test } from 'vitest';
import { range, sum } from '../../dist/core/arrays.js';
import { fromLonLat, toLonLat } from '../../dist/core/vector.js';
import { yearMean } from '../../dist/sim/climate/grid.js';
import { Clock, step } from '../../dist/sim/live/clock.js';
import { gridCellAt, usualAt } from '../../dist/sim/live/live.js';
import { skyAt, tideM } from '../../dist/sim/live/sky.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { savedLive } from '../../dist/world/live-key.js';
import { liveNeeds, startClock } from '../../dist/world/live.js';
import { makeRecipe, withSettings } from '../../dist/world/recipe.js';
import { decodeWorld, encodeWorld, savedFields } from '../../dist/world/world-file.js';

const recipe = makeRecipe(85, { detail: 15_000, moons: 1 });
const fields = await evaluate(recipe, [...liveNeeds(recipe), ...savedFields(recipe)]);
const { scene, now: first } = startClock(recipe, fields);
const { calendar } = scene;
const STEPS = [1, 0.37, 6, 200, 9000, 24, 90_000, 2];
const after = (live, steps, where = scene) => steps.reduce((before, hours) => step(where, before, hours), live);
const text = (live) =>
  JSON.stringify(live, (_, value) =>
    ArrayBuffer.isView(value) ? Buffer.from(value.slice().buffer).toString('base64') : value,
  );
const year = [first];
for (let day = 0; day < 365; day++) year.push(step(scene, year.at(-1), 24));

test('saving, opening and going on equals an unbroken run', async () => {
  const saved = decodeWorld('a', encodeWorld({ recipe, fields, files: {}, live: after(first, STEPS.slice(0, 5)) }));
  const opened = await evaluate(saved.recipe, liveNeeds(recipe), new Map(), { saved });
  const clock = startClock(saved.recipe, opened, savedLive(saved.recipe, saved));
  expect(text(after(clock.now, STEPS.slice(5), clock.scene)) === text(after(first, STEPS))).toBe(true);
  expect(savedLive(withSettings(saved.recipe, { tilt: 5 }), saved)).toBeUndefined();
});

test('40 steps back restore the start, and the same steps give the same bits again', () => {
  const [clock, start] = [new Clock(scene, first), text(first)];
  const steps = range(40).map((i) => STEPS[i % STEPS.length]);
  for (const hours of steps) clock.run(hours);
  const end = text(clock.now);
  steps.forEach(() => clock.back());
  expect(text(clock.now) === start).toBe(true);
  for (const hours of steps) clock.run(hours);
  expect(text(clock.now) === end).toBe(true);
});

test.each([
  [0, 80],
  [45, 172],
  [45, 355],
  [-60, 30],
  [75, 172],
  [75, 355],
])('at %i°, on day %i, daylight lasts as the formula says', (latDeg, day) => {
  const point = fromLonLat([0, latDeg]);
  const lit = range(1440).filter(
    (minute) => sum(skyAt(calendar, 24 * day + minute / 60).sun.map((part, k) => part * point[k])) > 0,
  );
  const declination = Math.asin(
    Math.sin((23.4 * Math.PI) / 180) * Math.sin((2 * Math.PI * (day + 0.5 - 79.7)) / 365.25),
  );
  const cosine = Math.max(-1, Math.min(1, -Math.tan((latDeg * Math.PI) / 180) * Math.tan(declination)));
  expect(lit.length / 60).toBeCloseTo((24 * Math.acos(cosine)) / Math.PI, 1);
});

test('spring tides come at new and full moon, and neaps at the quarters', () => {
  const days = range(120).map((day) => {
    const levels = range(50).map((i) => tideM(skyAt(calendar, 24 * day + i / 2), [1, 0, 0]));
    return {
      rangeM: Math.max(...levels) - Math.min(...levels),
      alignment: Math.cos(4 * Math.PI * skyAt(calendar, 24 * day + 12).moons[0].phase),
    };
  });
  const ranges = (keep) => days.filter(({ alignment }) => keep(alignment)).map(({ rangeM }) => rangeM);
  expect(Math.min(...ranges((alignment) => alignment > 0.9))).toBeGreaterThan(
    1.3 * Math.max(...ranges((alignment) => alignment < -0.9)),
  );
});

test("a year's rain follows the climate's", () => {
  const [fallen, usual] = [year.at(-1).air.fallenMm, yearMean(fields.climate.rainMm).map((mm) => 12 * mm)];
  const centred = (values) => {
    const mean = sum(values) / values.length;
    return values.map((value) => value - mean);
  };
  const [a, b] = [fallen, usual].map(centred);
  const product = (x, y) => sum(x.map((value, i) => value * y[i]));
  expect(product(a, b) / Math.sqrt(product(a, a) * product(b, b))).toBeGreaterThan(0.9);
  expect(Math.abs(sum(fallen) / sum(usual) - 1)).toBeLessThan(0.2);
});

test('tropical storms arise over warm sea away from the equator, turn with their hemisphere, and die ashore', () => {
  const births = new Map(
    year.flatMap(({ journal }) =>
      journal.filter((event) => event.text.startsWith('Tropical')).map((event) => [event.text, event]),
    ),
  );
  expect(births.size).toBeGreaterThan(20);
  for (const { place, hours } of births.values()) {
    expect(Math.abs(place[1])).toBeGreaterThan(5);
    expect(usualAt(calendar, hours, fields.climate.seaC, gridCellAt(place))).toBeGreaterThan(26);
  }
  const storms = year.flatMap((live) => live.storms);
  expect(storms.filter(({ turn, point }) => turn !== Math.sign(point[2]))).toEqual([]);
  expect(storms.some(({ windKmH }) => windKmH > 119)).toBe(true);
  const isAshore = (storm) => storm?.isTropical && scene.land[gridCellAt(toLonLat(storm.point))] === 1;
  const landfalls = year.filter((live) => live.storms.some(isAshore)).slice(0, 20);
  expect(landfalls.length).toBeGreaterThan(0);
  for (const live of landfalls) {
    const before = live.storms.find(isAshore);
    expect(step(scene, live, 1).storms.find(({ number }) => number === before.number)?.windKmH ?? 0).toBeLessThan(
      before.windKmH,
    );
  }
});

test('in two centuries towns rise, fall and revive, volcanoes erupt and make islands, and the state does not grow', () => {
  let live = first;
  const told = range(100)
    .flatMap(() => (live = step(scene, live, 2 * calendar.yearHours)).journal.map((event) => event.text))
    .join();
  for (const words of [
    'grows into',
    'shrinks to',
    'falls to ruin',
    'settled again',
    'famine',
    'erupts',
    'as an island',
    'strikes',
  ])
    expect(told.includes(words), words).toBe(true);
  expect(live.journal.length).toBe(200);
  expect(live.people.every((people, i) => people >= 0 && people < 1.1 * scene.sites[i].capacity)).toBe(true);
  expect(text(live).length).toBeLessThan(1.1 * text(year.at(-1)).length);
});
