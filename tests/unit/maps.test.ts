import { expect, test } from 'vitest';
import { LAYERS } from '../../dist/maps/layer-table.js';
import { withClasses } from '../../dist/maps/layers.js';
import { needsOf, paintTile, paintWindow } from '../../dist/maps/paint.js';
import { samplePlaces } from '../../dist/maps/probe.js';
import { PLAIN_STYLE } from '../../dist/maps/style.js';
import { childrenOf, ROOT_TILES, TILE_PIXELS } from '../../dist/maps/tiles.js';
import { worldRows } from '../../dist/maps/window.js';
import { isOffered } from '../../dist/world/dependencies.js';
import { planet } from './helpers.ts';

test.each(LAYERS.filter((layer) => isOffered(layer, 'plates')).map((layer) => [layer.id, layer]))(
  '%s is drawn from what it lists, and stays within its scale',
  async (_, row) => {
    const fields = await planet(21, {}, needsOf([row]));
    const layer = withClasses(row, fields);
    const picture = paintWindow(fields, layer, worldRows(240, 0, 120));
    const values = layer.read(picture, fields);
    const [low, high] = layer.scale.range ?? [0, layer.scale.classes.length - 1];
    expect(values.every((value) => value >= low - 1e-4 && value <= high + 1e-4)).toBe(true);
    expect(new Set(values).size).toBeGreaterThanOrEqual(Math.min(13, layer.scale.classes?.length ?? 50));
  },
);

test('the surface is continuous across 180° and over the poles', async () => {
  const fields = await planet(22, {}, needsOf([]));
  const gapM = (a, b) => Math.abs(samplePlaces(fields, [a, b]).elevationM.reduce((first, second) => first - second));
  for (let lat = -85; lat < 90; lat += 10) expect(gapM([179.9999, lat], [-179.9999, lat])).toBeLessThan(10);
  for (const lat of [89.9999, -89.9999]) expect(gapM([10, lat], [-170, lat])).toBeLessThan(10);
});

test('tiles cover their parent, and neighbours agree along their edge', async () => {
  const area = ({ widthDeg, heightDeg }) => widthDeg * heightDeg;
  const third = ROOT_TILES.flatMap(childrenOf).flatMap(childrenOf).flatMap(childrenOf);
  expect(third.reduce((total, tile) => total + area(tile), 0)).toBe(360 * 180);
  const fields = await planet(22, {}, [...needsOf([]), 'plateMap']);
  const [west, east] = [ROOT_TILES[3], ROOT_TILES[0]].map(
    (bounds) => paintTile(fields, LAYERS[0], PLAIN_STYLE, bounds).rgba,
  );
  for (let row = 1; row < TILE_PIXELS; row++)
    expect(
      Math.abs(west[4 * (row * TILE_PIXELS + TILE_PIXELS - 1) + 1] - east[4 * row * TILE_PIXELS + 1]),
    ).toBeLessThanOrEqual(1);
});
