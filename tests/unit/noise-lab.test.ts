import { expect, test } from 'vitest';
import { hashArrays } from '../../dist/core/hash.js';
import { buildSphereMesh } from '../../dist/mesh/sectors.js';
import { shareAbove } from '../../dist/mesh/sphere-mesh.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { PARAMETER_IDS, PARAMETERS } from '../../dist/world/parameters.js';
import { makeRecipe } from '../../dist/world/recipe.js';
import { planet } from './helpers.ts';

const lab = (settings) => planet(3, { generator: 1, detail: 5000, ...settings }, ['mesh', 'bedrockM', 'bandsM']);
const landShare = ({ mesh, bedrockM }) => shareAbove(mesh, bedrockM, 0);

test.each(PARAMETER_IDS.filter((id) => ['noise', 'bands'].includes(PARAMETERS[id].group)))(
  '%s at both ends of its range gives finite ground that differs',
  async (id) => {
    const { min, max, onlyWith } = PARAMETERS[id];
    const ends = [];
    for (const value of [min, max]) {
      const { bedrockM, bandsM } = await lab({ ...(onlyWith && { [onlyWith[0]]: onlyWith[1] }), [id]: value });
      expect(bedrockM.every((metres) => Math.abs(metres) < 13_000)).toBe(true);
      ends.push(hashArrays([bedrockM, Float32Array.from(bandsM)]));
    }
    expect(ends[0]).not.toBe(ends[1]);
  },
);

test('it is the same planet at any Detail, and an island keeps to its side', async () => {
  expect(Math.abs(landShare(await lab({})) - landShare(await lab({ detail: 50_000 })))).toBeLessThan(0.015);
  const { mesh, bedrockM } = await lab({ island: 1, islandRadius: 40 });
  expect(bedrockM.filter((metres) => metres > 0).length).toBeGreaterThan(40);
  expect(bedrockM.filter((metres, cell) => metres > 0 && mesh.xyz[3 * cell] < 0.5)).toHaveLength(0);
});

test("a code's continents stay as they were released", async () => {
  // Read at fixed points, since a release may lay out its cells otherwise.
  const { bedrockM } = await evaluate(makeRecipe(3, { generator: 1, warp: 0 }), ['bedrockM'], new Map(), {
    runElsewhere: ({ gives }) => (gives === 'mesh' ? Promise.resolve(buildSphereMesh(5000, 0.75, 1)) : undefined),
  });
  expect(hashArrays([bedrockM.map(Math.sign)])).toMatchInlineSnapshot(`"39fbf529c03f2a26"`);
});
