import { addScaled, indicesBetween } from '../core/arrays.ts';

import type { SphereMesh } from '../mesh/sphere-mesh.ts';

import { simulateClimate } from '../sim/climate/climate.ts';
import { blank } from '../sim/climate/grid.ts';
import { followSeasons } from '../sim/climate/seasons.ts';
import { erodeByIce } from '../sim/erosion/glaciers.ts';
import { creepSoil, sharpenRidges, slumpTalus, smoothLand } from '../sim/erosion/hillslopes.ts';
import type { Terrain } from '../sim/erosion/land.ts';
import { erodeByRivers } from '../sim/erosion/rivers.ts';
import { warpPoints } from '../sim/erosion/warp.ts';
import { importBedrock, importGeography } from '../sim/heightmap/bedrock.ts';
import { buildPyramid, NO_PICTURE } from '../sim/heightmap/pyramid.ts';
import { IMPORT_PARAMS } from '../sim/heightmap/resample.ts';
import { valleyDepthsM } from '../sim/heightmap/valley-floors.ts';
import { sinkBasins } from '../sim/relief/basins.ts';
import { sampleGeography } from '../sim/relief/geography.ts';
import { surveyGeology } from '../sim/relief/geology.ts';
import { eachPart, type ReliefRequest, sampleRelief } from '../sim/relief/relief.ts';
import { findSeaLevelM, settleSea } from '../sim/relief/sea-level.ts';
import { fitSurface } from '../sim/surface/base.ts';
import { layChannels } from '../sim/surface/channels.ts';
import { findBoundaries } from '../sim/tectonics/boundaries.ts';
import { mapPlates } from '../sim/tectonics/cell-plates.ts';
import { growContinents } from '../sim/tectonics/continents.ts';
import { landAffinity } from '../sim/tectonics/land-affinity.ts';
import { buildPlates } from '../sim/tectonics/plates.ts';
import { crumple } from '../sim/tectonics/crumple.ts';
import { inferSetting } from '../sim/tectonics/setting.ts';
import { findDrainage } from '../sim/water/drainage.ts';
import { routeWater } from '../sim/water/water.ts';
import { CLIMATE_PARAMS, CLIMATE_STAGE } from './climate-stage.ts';
import type { FieldId, Fields } from './fields.ts';
import { MESH_STAGES } from './mesh-stages.ts';
import type { ParameterId } from './parameters.ts';
import { type Stage, stage } from './stage.ts';

function terrainOf(mesh: SphereMesh, heightM: Float32Array): Terrain {
  return { mesh, heightM, land: indicesBetween(heightM, 0) };
}

type HeightId = { [Id in FieldId]: Fields[Id] extends Float32Array ? Id : never }[FieldId];

/** A stage that reworks one height field into the next, and does nothing with its slider at 0. */
function sculpting(
  gives: HeightId,
  label: string,
  from: HeightId,
  amount: ParameterId,
  pass: (terrain: Terrain, amount: number, seed: number) => Float32Array,
): Stage {
  return stage({
    gives,
    label,
    needs: ['mesh', from],
    params: [amount],
    seeded: true,
    run: (fields, settings, random) =>
      settings[amount] === 0 ? fields[from] : pass(terrainOf(fields.mesh, fields[from]), settings[amount], random.seed),
  });
}

const RELIEF_NEEDS = ['reference', 'setting', 'mesh', 'warped'] as const;

function reliefRequest(
  { reference, setting, mesh, warped }: Pick<Fields, (typeof RELIEF_NEEDS)[number]>,
  roughness: number,
): ReliefRequest {
  return { reference, setting, roughness, xyz: warped, spacingKm: mesh.spacingKm };
}

/** Each stage comes after those that it needs. Where two give one field, the one whose needs the source can meet runs. */
export const STAGES: readonly Stage[] = [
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
    gives: 'seaLevelM',
    label: 'Filling the oceans',
    needs: ['reference', 'setting'],
    params: ['roughness', 'landCoverage'],
    run: ({ reference, setting }, { roughness, landCoverage }) =>
      findSeaLevelM(reference, setting, roughness, landCoverage),
  }),
  stage({
    gives: 'geography',
    label: 'Surveying the land',
    needs: ['reference', 'setting', 'seaLevelM'],
    params: ['roughness', 'landCoverage'],
    run: ({ reference, setting, seaLevelM }, settings) => sampleGeography(reference, setting, seaLevelM, settings),
  }),
  stage({
    gives: 'geography',
    label: 'Surveying the land',
    needs: ['image'],
    params: IMPORT_PARAMS,
    run: ({ image }, settings) => importGeography(image, settings),
  }),
  CLIMATE_STAGE,
  stage({
    gives: 'flatRainMm',
    label: 'Finding rain shadows',
    needs: ['geography'],
    params: CLIMATE_PARAMS,
    run: ({ geography }, settings) => simulateClimate({ ...geography, heightM: blank() }, settings).rainMm,
  }),
  MESH_STAGES.mesh,
  stage({
    gives: 'warped',
    label: 'Bending the land',
    needs: ['mesh'],
    params: ['warp'],
    seeded: true,
    run: ({ mesh }, { warp }, random) => warpPoints(mesh.xyz, warp, random.seed),
  }),
  stage({
    gives: 'bedrockM',
    label: 'Raising mountains',
    needs: [...RELIEF_NEEDS, 'seaLevelM'],
    params: ['roughness', 'landCoverage'],
    run: (fields, { roughness, landCoverage }) =>
      settleSea(sampleRelief(reliefRequest(fields, roughness)), fields.seaLevelM, landCoverage),
  }),
  stage({
    gives: 'bedrockM',
    label: 'Reading the heightmap',
    needs: ['image', 'mesh', 'warped'],
    params: IMPORT_PARAMS,
    run: ({ image, mesh, warped }, settings) => importBedrock(image, settings, mesh, warped),
  }),
  sculpting('smoothedM', 'Smoothing', 'bedrockM', 'smoothing', smoothLand),
  sculpting('riverCutM', 'Cutting valleys', 'smoothedM', 'hydraulic', erodeByRivers),
  stage({
    gives: 'sunkenM',
    label: 'Sinking basins',
    needs: [...RELIEF_NEEDS, 'riverCutM'],
    params: [],
    run: (fields) => sinkBasins(reliefRequest(fields, 0), fields.riverCutM),
  }),
  stage({
    gives: 'sunkenM',
    label: 'Cutting valleys',
    needs: ['image', 'riverCutM'],
    params: [],
    run: ({ riverCutM }) => riverCutM,
  }),
  sculpting('iceCutM', 'Carving fjords', 'sunkenM', 'glacial', erodeByIce),
  sculpting('slumpedM', 'Weathering slopes', 'iceCutM', 'thermal', slumpTalus),
  stage({
    gives: 'elevationM',
    label: 'Sharpening ridges',
    needs: ['mesh', 'slumpedM'],
    params: ['ridges'],
    run: ({ mesh, slumpedM }, { ridges }) => {
      const terrain = terrainOf(mesh, slumpedM);
      return creepSoil({ ...terrain, heightM: sharpenRidges(terrain, ridges) });
    },
  }),

  stage({
    gives: 'pyramid',
    label: 'Finishing the surface',
    needs: ['reference'],
    params: [],
    run: () => NO_PICTURE,
  }),
  stage({
    gives: 'pyramid',
    label: 'Reading the heightmap',
    needs: ['image'],
    params: IMPORT_PARAMS,
    run: ({ image }, settings) => buildPyramid(image, settings),
  }),
  stage({
    gives: 'drainage',
    label: 'Finding the way to the sea',
    needs: ['mesh', 'warped', 'bedrockM', 'elevationM', 'pyramid'],
    params: [],
    run: ({ mesh, warped, bedrockM, elevationM, pyramid }) =>
      findDrainage(mesh, elevationM, valleyDepthsM(mesh, warped, bedrockM, pyramid)),
  }),
  stage({
    gives: 'surface',
    label: 'Finishing the surface',
    needs: ['mesh', 'warped', 'bedrockM', 'elevationM', 'pyramid'],
    params: [],
    seeded: true,
    run: (fields, _, random) => fitSurface(fields, random.seed),
  }),
  stage({
    gives: 'water',
    label: 'Filling rivers and lakes',
    needs: ['mesh', 'riverCutM', 'iceCutM', 'elevationM', 'drainage', 'climate'],
    params: ['radius'],
    run: ({ mesh, riverCutM, iceCutM, elevationM, drainage, climate }, { radius }) =>
      routeWater(mesh, elevationM, addScaled(riverCutM, iceCutM, -1), drainage, climate, radius),
  }),
  stage({
    gives: 'seasons',
    label: 'Laying snow and ice',
    needs: ['climate'],
    params: [],
    run: ({ climate }) => followSeasons(climate),
  }),
  stage({
    gives: 'channels',
    label: 'Laying rivers in their valleys',
    needs: ['mesh', 'elevationM', 'pyramid', 'surface', 'water'],
    params: [],
    run: (fields) => layChannels(fields),
  }),
  stage({
    gives: 'plateMap',
    label: 'Mapping the plates',
    needs: ['reference', 'plates', 'boundaries', 'continents', 'warped'],
    params: [],
    run: ({ reference, plates, boundaries, continents, warped }) =>
      mapPlates(reference, plates, boundaries, continents.land, warped),
  }),
  stage({
    gives: 'reliefPartsM',
    label: 'Taking the relief apart',
    needs: RELIEF_NEEDS,
    params: ['roughness'],
    run: (fields, { roughness }) => {
      const partsM = eachPart(() => new Float32Array(fields.mesh.count));
      sampleRelief(reliefRequest(fields, roughness), partsM);
      return partsM;
    },
  }),
  stage({
    gives: 'geology',
    label: 'Surveying the crust',
    needs: [...RELIEF_NEEDS, 'boundaries'],
    params: [],
    run: (fields) => surveyGeology(reliefRequest(fields, 0), fields.boundaries),
  }),
  stage({
    gives: 'erosionM',
    label: 'Measuring erosion',
    needs: ['bedrockM', 'elevationM'],
    params: [],
    run: ({ bedrockM, elevationM }) => addScaled(elevationM, bedrockM, -1),
  }),
];
