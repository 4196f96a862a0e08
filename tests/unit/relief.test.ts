import { describe, expect, test } from 'vitest';
import { sum } from '../../dist/core/arrays.js';
import { accumulate, routeFlow } from '../../dist/mesh/flow-graph.js';
import { Sites } from '../../dist/mesh/sites.js';
import { shareAbove } from '../../dist/mesh/sphere-mesh.js';
import { sampleRelief } from '../../dist/sim/relief/relief.js';
import { meanWhere, planet } from './helpers.ts';

describe('landforms', async () => {
  const wanted = ['reference', 'mesh', 'warped', 'setting', 'seaLevelM', 'bedrockM', 'geology', 'reliefPartsM'];
  const { reference, mesh, warped, setting, seaLevelM, bedrockM, geology, reliefPartsM } = await planet(
    11,
    { detail: 150_000 },
    wanted,
  );
  const sites = Sites.locate(reference, warped);
  const heightWhere = (keep) => meanWhere(mesh.count, keep, (cell) => bedrockM[cell]);
  const [acrossKm, trenchM, arc, rangeM] = ['acrossKm', 'trenchM', 'arc', 'rangeM'].map((name) =>
    sites.read(setting.orogens[name]),
  );
  const across = (cell, km) => Math.abs(acrossKm[cell] - km) < 40;

  test('the sea floor deepens with age', () => {
    const aged = (low, high) =>
      heightWhere(
        (cell) =>
          geology.continentalKm[cell] < -600 && geology.floorAgeMyr[cell] >= low && geology.floorAgeMyr[cell] < high,
      );
    expect(aged(0, 8)).toBeGreaterThan(aged(25, 45) + 600);
    expect(aged(25, 45)).toBeGreaterThan(aged(80, 200) + 400);
  });

  test('an island arc stands on the upper plate, behind a trench', () => {
    const at = (km) => heightWhere((cell) => trenchM[cell] > 1500 && geology.inlandKm[cell] < -400 && across(cell, km));
    expect(at(0)).toBeLessThan(at(-250) - 1000);
    expect(heightWhere((cell) => arc[cell] > 0.6 && across(cell, 215))).toBeGreaterThan(at(-250) + 2500);
  });

  test('ranges stand far above the rest of the land, and are steeper in front', () => {
    const crestKm = sites.read(setting.orogens.crestKm);
    const behind = (km) =>
      heightWhere((cell) => rangeM[cell] > 2000 && bedrockM[cell] > 0 && across(cell, crestKm[cell] + km));
    expect(behind(0)).toBeGreaterThan(heightWhere((cell) => bedrockM[cell] > 0 && rangeM[cell] === 0) + 1500);
    expect(behind(180)).toBeGreaterThan(behind(-180) + 300);
  });

  test('the parts that Inspect shows add up to the bedrock', () => {
    const worstM = bedrockM.reduce(
      (worst, h, cell) => Math.max(worst, Math.abs(h - sum(Object.values(reliefPartsM).map((part) => part[cell])))),
      0,
    );
    expect(worstM).toBeLessThan(Math.abs(seaLevelM) + 0.1);
    for (const part of Object.values(reliefPartsM)) expect(part.some((riseM) => Math.abs(riseM) > 100)).toBe(true);
  });

  test('the youngest volcano of a trail has a caldera', () => {
    const dips = setting.hotspots.trails.filter(
      ([
        {
          centre: [x, y, z],
        },
      ]) => {
        const rim = [x - y * 0.003, y + x * 0.003, z].map((part, _, all) => part / Math.hypot(...all));
        const [floorM, rimM] = sampleRelief({
          reference,
          setting,
          roughness: 0,
          xyz: Float32Array.of(x, y, z, ...rim),
          spacingKm: 100,
        });
        return rimM > floorM;
      },
    );
    expect(dips.length).toBeGreaterThan(0.7 * setting.hotspots.trails.length);
  });
});

test.each([0.3, 0.9])('after hydraulic erosion all land drains, at land coverage %f', async (landCoverage) => {
  const { mesh, riverCutM } = await planet(12, { landCoverage, detail: 60_000 }, ['mesh', 'riverCutM']);
  const flow = routeFlow(mesh, riverCutM);
  const land = [...flow.order];
  expect(land.filter((cell) => riverCutM[flow.receiver[cell]] > riverCutM[cell])).toEqual([]);
  const catchmentKm2 = accumulate(flow, mesh.areaKm2);
  const mouths = land.filter((cell) => riverCutM[flow.receiver[cell]] <= 0 || flow.receiver[cell] === cell);
  expect(sum(mouths.map((cell) => catchmentKm2[cell])) / sum(land.map((cell) => mesh.areaKm2[cell]))).toBeCloseTo(1, 3);
});

test('a planet with no sea drains to a few basins, and is not filled flat', async () => {
  const { mesh, bedrockM, riverCutM } = await planet(12, { landCoverage: 1, detail: 60_000 }, [
    'mesh',
    'bedrockM',
    'riverCutM',
  ]);
  const isPit = (heightM, cell) =>
    mesh.neighbours
      .subarray(mesh.firstSlot[cell], mesh.firstSlot[cell + 1])
      .every((other) => riverCutM[other] >= heightM);
  expect(riverCutM.filter(isPit).length).toBeLessThanOrEqual(24);
  expect(
    meanWhere(
      mesh.count,
      () => true,
      (cell) => riverCutM[cell] > bedrockM[cell] + 400,
    ),
  ).toBeLessThan(0.03);
});

test('ice floods fjords in high latitudes only', async () => {
  const { mesh, riverCutM, iceCutM } = await planet(13, { glacial: 1, landCoverage: 0.5, detail: 200_000 }, [
    'mesh',
    'riverCutM',
    'iceCutM',
  ]);
  const flooded = (keep) =>
    meanWhere(
      mesh.count,
      (cell) => riverCutM[cell] > 0 && keep(Math.abs(mesh.xyz[3 * cell + 2])),
      (cell) => iceCutM[cell] <= 0,
    );
  expect(flooded((z) => z > 0.8)).toBeGreaterThan(0.005);
  expect(flooded((z) => z < 0.4)).toBeLessThan(0.0005);
});

test.each(['warp', 'smoothing', 'hydraulic', 'glacial', 'thermal', 'ridges'])(
  '%s moves the land by as much at any Detail',
  async (slider) => {
    const effectsM = [];
    for (const detail of [60_000, 400_000]) {
      const off = (await planet(14, { detail, [slider]: 0 })).elevationM;
      const full = (await planet(14, { detail, [slider]: 1 })).elevationM;
      effectsM.push(
        Math.sqrt(
          meanWhere(
            detail,
            (cell) => off[cell] > 0,
            (cell) => (full[cell] - off[cell]) ** 2,
          ),
        ),
      );
    }
    expect(Math.min(...effectsM)).toBeGreaterThan(30);
    expect(Math.max(...effectsM) / Math.min(...effectsM)).toBeLessThan(2);
  },
);

test('on coarse cells, the most ice drowns little of the land', async () => {
  for (const seed of [26, 29]) {
    const { mesh, bedrockM, elevationM } = await planet(seed, { glacial: 1, landCoverage: 0.35 }, [
      'mesh',
      'bedrockM',
      'elevationM',
    ]);
    expect(shareAbove(mesh, bedrockM, 0) - shareAbove(mesh, elevationM, 0)).toBeLessThan(0.004);
  }
});
