import { summarize, SUMMARY_NEEDS } from '../world/summary.ts';
import { build } from './build.ts';
import { recipeFrom, type SourceOptions } from './source.ts';

export async function printInfo(options: SourceOptions): Promise<void> {
  const recipe = recipeFrom(options);
  const { fields, stageMs } = await build(recipe, SUMMARY_NEEDS);
  console.log(JSON.stringify({ ...summarize(recipe, fields), ...recipe, stageMs }, undefined, 2));
}
