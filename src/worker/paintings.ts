// Paintings as files: the one on screen, and one that is traced from a generated planet.
import { paintingPng } from '../export/painting.ts';
import { pointsOf, worldRows } from '../maps/window.ts';
import type { LabelMap } from '../sim/painted/label-map.ts';
import { type PaintClass, type Palette, paletteOf } from '../sim/painted/legend.ts';
import { tracer } from '../sim/painted/trace.ts';
import { evaluate } from '../world/evaluate.ts';
import { DEFAULT_SETTINGS } from '../world/parameters.ts';
import { type Recipe, withSettings } from '../world/recipe.ts';
import { deflate } from './deflate.ts';

const TRACED_WIDTH = 2048;

export async function paintingFile(name: string, map: LabelMap, palette: Palette): Promise<File> {
  const pieces: BlobPart[] = [];
  for await (const piece of paintingPng(map, palette, deflate)) pieces.push(piece as BlobPart);
  return new File(pieces, name, { type: 'image/png' });
}

export async function tracePlanet(recipe: Recipe, legend: PaintClass[], ranges: boolean): Promise<File> {
  const { mesh, elevationM } = await evaluate(withSettings(recipe, { detail: DEFAULT_SETTINGS.detail }), [
    'mesh',
    'elevationM',
  ]);
  const rows = worldRows(TRACED_WIDTH, 0, TRACED_WIDTH / 2);
  const labels = tracer(mesh, elevationM, legend, ranges)(pointsOf(rows));
  return paintingFile(`orogen-${recipe.seed}.png`, { ...rows, labels }, paletteOf(legend));
}
