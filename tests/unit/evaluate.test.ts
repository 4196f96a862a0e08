import { createHash } from 'node:crypto';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { evaluate } from '../../dist/world/evaluate.js';
import { PARAMETER_IDS, PARAMETERS } from '../../dist/world/parameters.js';
import { appliesTo, makeRecipe } from '../../dist/world/recipe.js';
import { fieldShapes } from '../../dist/world/saved-shapes.js';
import { STAGES } from '../../dist/world/stages.js';
import { savedFields } from '../../dist/world/world-file.js';
import { arraysIn, planet } from './helpers.ts';

const ALL_FIELDS = STAGES.plates.map((stage) => stage.gives);
/** All but a second run of the climate, and the atlas. */
const QUICK_FIELDS = ALL_FIELDS.filter((field) => !['flatRainMm', 'firstAtlas', 'atlas'].includes(field));
/** The live world's settings act on a finished planet, in no stage. */
const stagedIds = (source) =>
  PARAMETER_IDS.filter((id) => id !== 'generator' && PARAMETERS[id].group !== 'live' && appliesTo(id, source));
const GENERATOR_IDS = stagedIds('plates');
const SMALL = { detail: 6000 };
/** The true end takes too long, and the benchmark builds it. */
const HIGHEST_TRIED = { detail: 640_000 };

function digests(fields) {
  const digest = (value) =>
    arraysIn(value)
      .reduce((hash, array) => hash.update(array), createHash('sha1'))
      .digest('hex');
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, digest(value)]));
}

/** A plain loop, since the finest planet has hundreds of millions of values. */
function isAllFinite(array) {
  for (let i = 0; i < array.length; i++) if (!Number.isFinite(array[i])) return false;
  return true;
}

async function stagesRun(recipe, cache) {
  const run = [];
  await evaluate(recipe, ['elevationM'], cache, { afterStage: (stage) => run.push(stage.gives) });
  return run;
}

test.each(Object.keys(STAGES))('%s ends in the common fields, and uses exactly the parameters on offer', (source) => {
  const given = STAGES[source].map((stage) => stage.gives);
  expect(given).toEqual(expect.arrayContaining(['channels', 'seasons', 'erosionM', 'flatRainMm']));
  expect(new Set(STAGES[source].flatMap((stage) => stage.params))).toEqual(new Set(stagedIds(source)));
});

/** A whole planet, with each field's digest as it was when its stage ended. */
const [warm, asMade] = [new Map(), {}];
const whole = await evaluate(makeRecipe(1, SMALL), ALL_FIELDS, warm, {
  afterStage: ({ gives }) => Object.assign(asMade, digests({ [gives]: warm.get(gives).value })),
});

test('no stage changes its inputs', () => expect(digests(whole)).toEqual(asMade));

test('after any changes and cancellations, the cached result equals a cold run', async () => {
  const change = fc.record({
    id: fc.constantFrom('seed', ...GENERATOR_IDS.filter((id) => id !== 'spin')),
    share: fc.nat(4),
    wanted: fc.subarray(ALL_FIELDS, { maxLength: 4 }),
    stopAt: fc.nat(12),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 3, maxLength: 6 }), async (changes) => {
      const cache = new Map(warm);
      let recipe = makeRecipe(1, SMALL);
      for (const { id, share, wanted, stopAt } of changes) {
        const { min, max, resolution } = PARAMETERS[id] ?? { min: 0, max: 1000, resolution: 1 };
        const value =
          Math.round((min + ((Math.min(max, id === 'age' ? 16 : 9000) - min) * share) / 4) * resolution) / resolution;
        recipe =
          id === 'seed'
            ? makeRecipe(value, recipe.settings)
            : makeRecipe(recipe.seed, { ...recipe.settings, [id]: value });
        const beforeStage = (_, done) => (done === stopAt ? Promise.reject(new Error('stopped')) : undefined);
        await evaluate(recipe, wanted, cache, { beforeStage }).catch((error) => expect(error.message).toBe('stopped'));
      }
      expect(digests(await evaluate(recipe, ALL_FIELDS, cache))).toEqual(digests(await evaluate(recipe, ALL_FIELDS)));
    }),
    { numRuns: 2 },
  );
});

test('a run that waits for another thread neither spoils the run that overtakes it, nor is spoiled by it', async () => {
  const [cache, wanted] = [new Map(warm), ['climate', 'water']];
  const [waiting, answer] = [{}, {}];
  const isWaiting = new Promise((resolve) => (waiting.resolve = resolve));
  cache.delete('climate');
  cache.delete('water');
  const older = evaluate(makeRecipe(1, SMALL), wanted, cache, {
    runElsewhere: ({ gives }) =>
      gives === 'climate' ? new Promise((resolve) => waiting.resolve((answer.resolve = resolve))) : undefined,
  });
  await isWaiting;
  const recipe = makeRecipe(1, { ...SMALL, temperature: 9 });
  const newer = await evaluate(recipe, wanted, cache, {
    async beforeStage({ gives }) {
      if (gives !== 'water') return;
      answer.resolve(whole.climate);
      await older.catch(() => undefined);
    },
  });
  expect(digests(newer)).toEqual(digests(await evaluate(recipe, wanted, new Map(warm))));
  expect(digests(await older)).toEqual(digests({ climate: whole.climate, water: whole.water }));
});

test('a change runs only the stages after it', async () => {
  const cache = new Map();
  await stagesRun(makeRecipe(3, SMALL), cache);
  expect(await stagesRun(makeRecipe(3, SMALL), cache)).toEqual([]);
  expect(await stagesRun(makeRecipe(3, { ...SMALL, thermal: 0.9 }), cache)).toEqual(['slumpedM', 'elevationM']);
  expect(await stagesRun(makeRecipe(4, SMALL), cache)).not.toContain('mesh');
  expect(await stagesRun(makeRecipe(4, { detail: 7000 }), cache)).not.toContain('setting');
});

test.each(GENERATOR_IDS)(
  '%s at both ends of its range gives finite fields that differ, and that a world file can hold',
  async (id) => {
    const ends = [];
    // Rates act only over time, and only a great continent rifts.
    const aged = PARAMETERS[id].group === 'rates' && { age: id === 'riftWait' ? 100 : 20, continents: 1, plates: 6 };
    for (const value of [PARAMETERS[id].min, id.startsWith('turn') ? 90 : (HIGHEST_TRIED[id] ?? PARAMETERS[id].max)]) {
      const settings = { ...SMALL, ...aged, [id]: value };
      const fields = await planet(5, settings, QUICK_FIELDS);
      const broken = QUICK_FIELDS.filter((field) => !arraysIn(fields[field]).every(isAllFinite));
      expect(broken).toEqual([]);
      const recipe = makeRecipe(5, settings);
      const shapes = fieldShapes(fields.mesh.count, recipe);
      expect(savedFields(recipe).filter((field) => !v.is(shapes[field], fields[field]))).toEqual([]);
      expect(fields.elevationM.every((heightM) => Math.abs(heightM) < 13_000)).toBe(true);
      ends.push(digests({ elevationM: fields.elevationM, climate: fields.climate }));
    }
    expect(ends[0]).not.toEqual(ends[1]);
  },
);
