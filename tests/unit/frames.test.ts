import { expect, test } from 'vitest';
import { Pacer } from '../../dist/view/pacer.js';
import { TileSet } from '../../dist/view/tile-set.js';
import { globeLens } from '../../dist/view/globe-lens.js';
import { TILE_PIXELS, TILE_VERTICES } from '../../dist/maps/tiles.js';

const still = { lens: {}, look: '', picture: { sharp: true }, tiles: [{}], isFinished: true, isAnimated: false };

test('a moved camera gets a passing frame, then a lasting one if that was a draft, and then none', () => {
  const pacer = new Pacer();
  expect([false, true, false].map((isDraft) => pacer.decide(still, isDraft, 0))).toEqual([
    'passing',
    'lasting',
    undefined,
  ]);
});

test('tiles that trickle in are drawn now and then, and the last of them at once', () => {
  const pacer = new Pacer();
  const picture = { sharp: false };
  const withTile = (nowMs) => pacer.decide({ ...still, picture, tiles: [{}], isFinished: picture.sharp }, false, nowMs);
  expect([0, 100, 1000, 1100].map(withTile)).toEqual(['passing', undefined, 'passing', undefined]);
  picture.sharp = true;
  expect(withTile(1101)).toBe('lasting');
});

test('a stopped picture asks for no more tiles, and drops those that come late', async () => {
  const tile = {
    rgba: new Uint8ClampedArray(4 * TILE_PIXELS ** 2),
    plate: new Uint8Array(TILE_PIXELS ** 2),
    vertexM: new Float32Array(TILE_VERTICES ** 2),
  };
  const asked = [];
  let arrivals = 0;
  const tiles = new TileSet({ brushes: [() => new Promise((resolve) => asked.push(resolve))] }, {}, () => arrivals++);
  const pose = { lonDeg: 0, latDeg: 0, zoom: 1, tiltDeg: 0, headingDeg: 0 };
  const lens = globeLens(pose, { width: 800, height: 600 }, { relief: 1, heightM: () => 0 });
  const answer = () => Promise.resolve(asked.at(-1)(tile));
  tiles.select(lens, 1);
  await answer();
  expect([arrivals, asked.length]).toEqual([1, 2]);
  tiles.stop();
  await answer();
  tiles.select(lens, 1);
  expect([arrivals, asked.length]).toEqual([1, 2]);
});
