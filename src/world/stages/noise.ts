import { Random } from '../../core/random.ts';
import { ownPoints } from '../../sim/edits/turn.ts';
import { layerOctaves, levelM, OCTAVE_PARAMS, shapeNoise, SHAPING_PARAMS } from '../../sim/noise-lab/noise-relief.ts';
import { SAMPLE_SPACING_KM, samplePoints } from '../../sim/relief/geography.ts';
import { BAND_PARAMS } from '../noise-parameters.ts';
import { type Stage, stage } from '../stage.ts';

const LAYERING = 'Layering noise';

export const NOISE_STAGES: readonly Stage[] = [
  stage({
    gives: 'noiseSeed',
    label: LAYERING,
    needs: [],
    params: [],
    seeded: true,
    run: (_, __, random) => random.seed,
  }),
  stage({
    gives: 'surveyM',
    label: 'Surveying the land',
    needs: ['noiseSeed', 'turn'],
    params: [...OCTAVE_PARAMS, ...SHAPING_PARAMS],
    run: ({ noiseSeed, turn }, settings) => {
      const xyz = ownPoints(turn, samplePoints());
      return shapeNoise(layerOctaves(xyz, SAMPLE_SPACING_KM, settings, new Random(noiseSeed, 'lab')), xyz, settings);
    },
  }),
  stage({
    gives: 'octaveSum',
    label: LAYERING,
    needs: ['noiseSeed', 'spacingKm', 'warped'],
    cutsEvery: 1,
    params: OCTAVE_PARAMS,
    run: ({ noiseSeed, spacingKm, warped }, settings) =>
      layerOctaves(warped, spacingKm, settings, new Random(noiseSeed, 'lab')),
  }),
  stage({
    gives: 'bedrockM',
    label: 'Shaping the noise',
    needs: ['octaveSum', 'warped'],
    params: SHAPING_PARAMS,
    run: ({ octaveSum, warped }, settings) => shapeNoise(octaveSum, warped, settings),
  }),
  stage({
    gives: 'bandsM',
    label: 'Colouring',
    needs: [],
    params: BAND_PARAMS,
    run: (_, settings) => BAND_PARAMS.map((id) => levelM(settings[id], settings.shoreLevel)),
  }),
];
