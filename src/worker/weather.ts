// Runs the climate while the planet worker raises and erodes the land.
import { expose } from 'comlink';
import { CLIMATE_STAGE } from '../world/climate-stage.ts';
import type { Fields } from '../world/fields.ts';
import type { Recipe } from '../world/recipe.ts';
import { runStage } from '../world/stage.ts';

const weather = {
  listen(port: MessagePort): void {
    expose(weather, port);
  },
  climateOf: (recipe: Recipe, geography: Fields['geography']): Fields['climate'] =>
    runStage(CLIMATE_STAGE, recipe, { geography }) as Fields['climate'],
};

export type Weather = typeof weather;
expose(weather);
