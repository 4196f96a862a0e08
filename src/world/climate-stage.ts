// Apart from the other stages, so that a second thread can load it alone.
import { simulateClimate } from '../sim/climate/climate.ts';
import { stage } from './stage.ts';

export const CLIMATE_PARAMS = ['temperature', 'precipitation', 'tilt', 'dayLength', 'spin', 'radius'] as const;

export const CLIMATE_STAGE = stage({
  gives: 'climate',
  label: 'Running the seasons',
  needs: ['geography'],
  params: CLIMATE_PARAMS,
  run: ({ geography }, settings) => simulateClimate(geography, settings),
});
