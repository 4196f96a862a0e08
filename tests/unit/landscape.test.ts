import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { LANDSCAPE_NEEDS, PAINT_LAYERS } from '../../dist/export/landscape-ground.js';
import { planLandscape, USUAL_LANDSCAPE } from '../../dist/export/landscape-plan.js';
import { exported } from './exports.ts';
import { drawnPlanet } from './helpers.ts';

/** Sea to the west of 179.5° E, and rough land that rises to the east and to the north. */
const slope = (lon, lat) => {
  const eastDeg = ((lon + 360) % 360) - 179.5;
  return Math.abs(eastDeg) > 20 ? -3000 : eastDeg * (500 + 20 * lat) + (eastDeg > 0.5 ? 90 * Math.sin(9 * lat) : 0);
};
const fields = await drawnPlanet('slope', 1440, slope, {}, LANDSCAPE_NEEDS);

async function landscape(settings) {
  const plan = planLandscape({ ...USUAL_LANDSCAPE, level: 'L', lonDeg: 180, vertices: 256, quadCm: 1000, ...settings });
  const files = await exported(fields, { kind: 'landscape', plan });
  const manifest = JSON.parse(files['Region.json']);
  const { floor, ceiling } = manifest.elevation_m;
  const read = (name) => decode(files[`L_${name}.png`]).data;
  return {
    plan,
    files,
    manifest,
    read,
    metres: (name) => Array.from(read(name), (pixel) => floor + ((ceiling - floor) * pixel) / 0xffff),
  };
}

test.each([
  [3, 1],
  [1, 3],
  [2, 2],
])('%i×%i tiles are exact cuts of the stitched ground, so they share their edges', async (across, down) => {
  const { plan, files, read } = await landscape({ across, down });
  expect(Object.keys(files)).toHaveLength(4 * (across * down + 1) + 1);
  for (const layer of ['Height', ...PAINT_LAYERS]) {
    const whole = read(`Stitched_${layer}`);
    for (let tile = 0; tile < across * down; tile++) {
      const [x, y] = [tile % across, Math.floor(tile / across)];
      expect(
        read(`x${x}_y${y}_${layer}`).every(
          (value, i) => value === whole[(255 * y + (i >> 8)) * plan.width + 255 * x + (i & 255)],
        ),
      ).toBe(true);
    }
  }
  const [grass, rock, sand] = PAINT_LAYERS.map((layer) => read(`Stitched_${layer}`));
  expect(grass.every((weight, i) => weight + rock[i] + sand[i] === 255)).toBe(true);
});

test.each([{}, { floorM: -300, ceilingM: 2000 }, { floorM: -77.5, ceilingM: 9 }])(
  'with %j, the manifest puts the shore at 0 cm, and x runs east',
  async (range) => {
    const { manifest, read, plan } = await landscape({ across: 2, down: 1, ...range });
    const { scale_z: scale, actor_z_cm: actorCm } = manifest.unreal;
    const rowCm = Array.from(
      read('Stitched_Height').subarray(128 * 511, 129 * 511),
      (pixel) => actorCm + ((pixel - 32_768) * scale) / 128,
    );
    expect(plan.window.westDeg + rowCm.findIndex((cm) => cm > 0) * plan.lonStepDeg).toBeCloseTo(179.5 - 360, 0.8);
    expect(actorCm + (-32_768 * scale) / 128).toBeCloseTo(100 * manifest.elevation_m.floor, 6);
    expect(actorCm + (32_767 * scale) / 128).toBeCloseTo(100 * manifest.elevation_m.ceiling, 6);
    expect(manifest.elevation_m.clipped_share > 0).toBe(range.ceilingM === 9);
  },
);

test('two windows give the same metres where they overlap', async () => {
  const first = await landscape({ across: 1, down: 1, lonDeg: -179 });
  const second = await landscape({ across: 1, down: 1, lonDeg: -179 + 100 * first.plan.lonStepDeg });
  const [west, east] = [first, second].map(({ metres }) => metres('x0_y0_Height'));
  expect(Math.max(...east.map((metres, i) => ((i & 255) < 156 ? Math.abs(metres - west[i + 100]) : 0)))).toBeLessThan(
    0.05,
  );
});

test('there is detail at the size of a quad on a planet as large as Earth', async () => {
  const heightsM = (await landscape({ across: 1, down: 1, lonDeg: -176, circumferenceKm: 40_000, quadCm: 200 })).metres(
    'x0_y0_Height',
  );
  const bendsM = heightsM.slice(1, 255).map((metres, x) => Math.abs(heightsM[x] - 2 * metres + heightsM[x + 2]));
  expect(bendsM.filter((metres) => metres > 0.001).length).toBeGreaterThan(150);
});

test('raw files are little-endian, and run from the south only for Unity', async () => {
  const square = { across: 1, down: 1, lonDeg: -177, circumferenceKm: 100 };
  const raw = async (engine, vertices, name) =>
    new Uint16Array(new Uint8Array((await landscape({ ...square, engine, vertices })).files[name]).buffer);
  const gaea = await landscape({ ...square, engine: 'gaea', vertices: 512 });
  expect(Buffer.from(gaea.read('Height').buffer).equals(gaea.files['L_Height.r16'])).toBe(true);
  const [unity, godot] = [await raw('unity', 257, 'L_x0_y0_Height.raw'), await raw('godot', 256, 'L_Height.r16')];
  expect([unity.length, godot.length]).toEqual([257 * 257, 256 * 256]);
  expect([unity[256] < unity.at(-1), godot[255] > godot.at(-1)]).toEqual([true, true]);
});

test.each(['../../etc/x', 'C:\\Maps\\x', '/Game/Maps/x.umap', 'x/'])('the level %s is named x', (level) => {
  expect(planLandscape({ ...USUAL_LANDSCAPE, level }).name).toBe('x');
});
