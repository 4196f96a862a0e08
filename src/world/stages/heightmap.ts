import { importBedrock, importGeography } from '../../sim/heightmap/bedrock.ts';
import { buildPyramid } from '../../sim/heightmap/pyramid.ts';
import { IMPORT_PARAMS } from '../../sim/heightmap/resample.ts';
import { type Stage, stage } from '../stage.ts';

export const HEIGHTMAP_STAGES: readonly Stage[] = [
  stage({
    gives: 'geography',
    label: 'Surveying the land',
    needs: ['image'],
    params: IMPORT_PARAMS,
    run: ({ image }, settings) => importGeography(image, settings),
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
