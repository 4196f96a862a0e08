// A planet of plates at its age, and the rocks that it has by then.
import { sum } from '../../core/arrays.ts';
import { placeDeposits } from '../../sim/history/deposits.ts';
import { copyHistory, RATE_PARAMS } from '../../sim/history/history.ts';
import { tectonicsAt } from '../../sim/history/moment.ts';
import { erodibilityAt, mapProvinces, rocksAt } from '../../sim/history/rocks.ts';
import { TIMELINE_NEEDS, timelineOf } from '../../sim/history/timeline.ts';
import { findSeaLevelM } from '../../sim/relief/sea-level.ts';
import { type Stage, stage } from '../stage.ts';

export const HISTORY_STAGES: readonly Stage[] = [
  stage({
    gives: 'history',
    label: 'Running the ages',
    needs: TIMELINE_NEEDS,
    params: ['age', ...RATE_PARAMS],
    run: ({ reference, firstTectonics }, { age, ...rates }) =>
      age === 0 ? undefined : copyHistory(timelineOf(reference, firstTectonics, rates).at(age), true),
  }),
  stage({
    gives: 'tectonics',
    label: 'Placing ranges and trenches',
    needs: ['reference', 'firstTectonics', 'history'],
    params: [],
    run: ({ reference, firstTectonics, history }) =>
      history ? tectonicsAt(reference, firstTectonics, history) : firstTectonics,
  }),
  stage({
    gives: 'seaLevelM',
    label: 'Filling the oceans',
    needs: ['reference', 'continents', 'tectonics', 'history', 'firstSeaLevelM'],
    params: ['roughness', 'landCoverage'],
    run({ reference, continents, tectonics, history, firstSeaLevelM }, { roughness, landCoverage }) {
      if (!history) return firstSeaLevelM;
      const flippedShare = (history.landCells - sum(continents.land)) / reference.count;
      return findSeaLevelM(reference, tectonics.setting, roughness, landCoverage + flippedShare);
    },
  }),
  stage({
    gives: 'provinces',
    label: 'Mapping the rocks',
    needs: ['reference', 'tectonics', 'history'],
    params: [],
    run: ({ reference, tectonics, history }) => mapProvinces(reference, tectonics.setting, history),
  }),
  stage({
    gives: 'erodibility',
    label: 'Mapping the rocks',
    needs: ['reference', 'provinces', 'warped', 'smoothedM'],
    params: [],
    run: ({ reference, provinces, warped, smoothedM }) => erodibilityAt(reference, provinces, warped, smoothedM),
  }),
  stage({
    gives: 'rocks',
    label: 'Mapping the rocks',
    needs: ['reference', 'provinces', 'warped'],
    params: [],
    seeded: true,
    run: ({ reference, provinces, warped }, _, random) => rocksAt(reference, provinces, warped, random.seed),
  }),
  stage({
    gives: 'deposits',
    label: 'Prospecting',
    needs: ['mesh', 'elevationM', 'rocks', 'turn'],
    params: [],
    seeded: true,
    run: ({ mesh, elevationM, rocks, turn }, _, random) => placeDeposits(mesh, elevationM, rocks, turn, random),
  }),
];
