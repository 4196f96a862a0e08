import { isUnturned, ownPoints } from '../../sim/edits/turn.ts';
import { importBedrock, importGeography, surveyImageM } from '../../sim/heightmap/bedrock.ts';
import { buildPyramid } from '../../sim/heightmap/pyramid.ts';
import { IMPORT_PARAMS } from '../../sim/heightmap/resample.ts';
import { samplePoints } from '../../sim/relief/geography.ts';
import { type Stage, stage } from '../stage.ts';
import { sculptedGeography } from './common.ts';

export const HEIGHTMAP_STAGES: readonly Stage[] = [
  stage({
    gives: 'geography',
    label: 'Surveying the land',
    needs: ['image', 'turn', 'sculpts'],
    params: IMPORT_PARAMS,
    // As it stands, the picture can be averaged straight onto the climate's grid.
    run: ({ image, turn, sculpts }, settings) =>
      isUnturned(turn) && sculpts.length === 0
        ? importGeography(image, settings)
        : sculptedGeography({ surveyM: surveyImageM(image, settings, ownPoints(turn, samplePoints())), turn, sculpts }),
  }),
  stage({
    gives: 'bedrockM',
    label: 'Reading the heightmap',
    needs: ['image', 'mesh', 'warped'],
    params: IMPORT_PARAMS,
    run: ({ image, mesh, warped }, settings) => importBedrock(image, settings, mesh, warped),
  }),
  stage({
    gives: 'pyramid',
    label: 'Reading the heightmap',
    needs: ['image'],
    params: IMPORT_PARAMS,
    run: ({ image }, settings) => buildPyramid(image, settings),
  }),
];
