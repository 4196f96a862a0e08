import { PARAMETER_IDS } from '../world/parameters.ts';
import { appliesTo, sourceOf } from '../world/recipe.ts';
import { build } from './build.ts';
import { sourceFrom, type SourceOptions } from './source.ts';

export async function printInfo(options: SourceOptions): Promise<void> {
  const source = await sourceFrom(options);
  const { fields, stageMs } = await build(source, ['mesh', 'elevationM', 'climate', 'water']);
  const { summarize, summarizeClimate } = await import('../world/summary.ts');
  const { recipe } = source;
  const settings = Object.fromEntries(
    PARAMETER_IDS.filter((id) => appliesTo(id, sourceOf(recipe), recipe.settings)).map((id) => [
      id,
      recipe.settings[id],
    ]),
  );
  console.log(
    JSON.stringify(
      {
        ...summarize(recipe, fields),
        ...summarizeClimate(fields),
        seed: recipe.seed,
        settings,
        painting: fields.classified?.report,
        overlay: fields.sheet?.report,
        stageMs,
      },
      undefined,
      2,
    ),
  );
}
