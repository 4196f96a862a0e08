import { sinkBasins } from '../../sim/relief/basins.ts';
import { editPlates } from '../../sim/edits/plate-edits.ts';
import { ownPoints } from '../../sim/edits/turn.ts';
import { SAMPLE_SPACING_KM, samplePoints } from '../../sim/relief/geography.ts';
import { surveyGeology } from '../../sim/relief/geology.ts';
import { eachPart, type ReliefRequest, RUN_LENGTH, sampleRelief } from '../../sim/relief/relief.ts';
import { findSeaLevelM, settleSea } from '../../sim/relief/sea-level.ts';
import { findBoundaries } from '../../sim/tectonics/boundaries.ts';
import { mapPlates } from '../../sim/tectonics/cell-plates.ts';
import { growContinents } from '../../sim/tectonics/continents.ts';
import { landAffinity } from '../../sim/tectonics/land-affinity.ts';
import { buildPlates } from '../../sim/tectonics/plates.ts';
import { crumple } from '../../sim/tectonics/crumple.ts';
import { inferSetting } from '../../sim/tectonics/setting.ts';
import { crustAgeMyr } from '../../sim/history/moment.ts';
import type { Fields } from '../fields.ts';
import { MESH_STAGES } from '../mesh-stages.ts';
import { type Stage, stage } from '../stage.ts';

const RELIEF_NEEDS = ['reference', 'tectonics', 'spacingKm', 'warped'] as const;

function reliefRequest(
  { reference, tectonics: { setting }, spacingKm, warped }: Pick<Fields, (typeof RELIEF_NEEDS)[number]>,
  roughness: number,
): ReliefRequest {
  return { reference, setting, roughness, xyz: warped, spacingKm };
}

export const PLATE_STAGES: readonly Stage[] = [
  MESH_STAGES.reference,
  stage({
    gives: 'crumpled',
    label: 'Breaking the crust into plates',
    needs: ['reference'],
    params: [],
    seeded: true,
    run: ({ reference }, _, random) => crumple(reference, random),
  }),
  stage({
    gives: 'plates',
    label: 'Breaking the crust into plates',
    needs: ['reference', 'crumpled'],
    params: ['plates'],
    seeded: true,
    run: ({ reference, crumpled }, { plates }, random) => buildPlates(reference, crumpled, plates, random),
  }),
  stage({
    gives: 'boundaries',
    label: 'Finding where plates meet',
    needs: ['reference', 'plates'],
    params: [],
    run: ({ reference, plates }) => findBoundaries(reference, plates),
  }),
  stage({
    gives: 'continents',
    label: 'Growing continents',
    needs: ['reference', 'crumpled', 'boundaries'],
    params: ['continents', 'continentVariety', 'landCoverage'],
    seeded: true,
    run: ({ reference, crumpled, boundaries }, settings, random) =>
      growContinents(
        reference,
        crumpled,
        landAffinity(reference, crumpled, boundaries, random.fork('affinity')),
        settings,
        random,
      ),
  }),
  stage({
    gives: 'setting',
    label: 'Placing ranges and trenches',
    needs: ['reference', 'plates', 'boundaries', 'continents'],
    params: [],
    seeded: true,
    run: ({ reference, plates, boundaries, continents }, _, random) =>
      inferSetting(reference, plates, boundaries, continents, random),
  }),
  stage({
    gives: 'firstSeaLevelM',
    label: 'Filling the oceans',
    needs: ['reference', 'setting'],
    params: ['roughness', 'landCoverage'],
    run: ({ reference, setting }, { roughness, landCoverage }) =>
      findSeaLevelM(reference, setting, roughness, landCoverage),
  }),
  stage({
    gives: 'firstTectonics',
    label: 'Moving the plates',
    needs: ['reference', 'plates', 'boundaries', 'continents', 'setting', 'plateEdits'],
    params: [],
    run: ({ reference, plates, boundaries, continents: { land }, setting, plateEdits }) =>
      editPlates(reference, { plates, boundaries, land, setting }, plateEdits),
  }),
  stage({
    gives: 'surveyM',
    label: 'Surveying the land',
    needs: ['reference', 'tectonics', 'seaLevelM', 'turn', 'plateEdits'],
    params: ['roughness', 'landCoverage'],
    run: ({ reference, tectonics: { setting }, seaLevelM, turn, plateEdits }, { roughness, landCoverage }) =>
      settleSea(
        sampleRelief({
          reference,
          setting,
          roughness,
          xyz: ownPoints(turn, samplePoints()),
          spacingKm: SAMPLE_SPACING_KM,
        }),
        seaLevelM,
        plateEdits.length > 0 ? undefined : landCoverage,
      ),
  }),
  stage({
    gives: 'bedrockM',
    label: 'Raising mountains',
    cutsEvery: RUN_LENGTH,
    needs: [...RELIEF_NEEDS, 'seaLevelM', 'plateEdits'],
    params: ['roughness', 'landCoverage'],
    run: (fields, { roughness, landCoverage }) =>
      settleSea(
        sampleRelief(reliefRequest(fields, roughness)),
        fields.seaLevelM,
        fields.plateEdits.length > 0 ? undefined : landCoverage,
      ),
  }),
  stage({
    gives: 'sunkenM',
    label: 'Sinking basins',
    needs: [...RELIEF_NEEDS, 'riverCutM'],
    params: [],
    run: (fields) => sinkBasins(reliefRequest(fields, 0), fields.riverCutM),
  }),
  stage({
    gives: 'plateMap',
    label: 'Mapping the plates',
    needs: ['reference', 'tectonics', 'warped', 'turn'],
    params: [],
    run: ({ reference, tectonics, warped, turn }) => mapPlates(reference, tectonics, warped, turn),
  }),
  stage({
    gives: 'reliefPartsM',
    label: 'Taking the relief apart',
    needs: RELIEF_NEEDS,
    params: ['roughness'],
    run: (fields, { roughness }) => {
      const partsM = eachPart(() => new Float32Array(fields.warped.length / 3));
      sampleRelief(reliefRequest(fields, roughness), partsM);
      return partsM;
    },
  }),
  stage({
    gives: 'geology',
    label: 'Surveying the crust',
    needs: [...RELIEF_NEEDS, 'history'],
    params: [],
    run: (fields) =>
      surveyGeology(
        reliefRequest(fields, 0),
        fields.tectonics.boundaries,
        fields.history && {
          floor: crustAgeMyr(fields.reference, fields.history, 'floor'),
          craton: crustAgeMyr(fields.reference, fields.history, 'craton'),
        },
      ),
  }),
];
