import { addScaled, indicesBetween } from '../../core/arrays.ts';
import { Noise } from '../../core/noise.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { simulateClimate } from '../../sim/climate/climate.ts';
import { blank } from '../../sim/climate/grid.ts';
import { followSeasons } from '../../sim/climate/seasons.ts';
import { applySculpts } from '../../sim/edits/sculpt.ts';
import { ownPoints, TURN_PARAMS, turnOf } from '../../sim/edits/turn.ts';
import { erodeByIce } from '../../sim/erosion/glaciers.ts';
import { creepSoil, sharpenRidges, slumpTalus, smoothLand } from '../../sim/erosion/hillslopes.ts';
import type { Terrain } from '../../sim/erosion/land.ts';
import { erodeByRivers } from '../../sim/erosion/rivers.ts';
import { warpPoints } from '../../sim/erosion/warp.ts';
import { NO_PICTURE } from '../../sim/heightmap/pyramid.ts';
import { valleyDepthsM } from '../../sim/heightmap/valley-floors.ts';
import { geographyOf, SAMPLE_SPACING_KM, samplePoints } from '../../sim/relief/geography.ts';
import { layChannels } from '../../sim/surface/channels.ts';
import { fitSurface } from '../../sim/surface/fit.ts';
import { findDrainage } from '../../sim/water/drainage.ts';
import { routeWater } from '../../sim/water/water.ts';
import { CLIMATE_PARAMS } from '../climate-stage.ts';
import type { FieldId, Fields } from '../fields.ts';
import { MESH_STAGES } from '../mesh-stages.ts';
import type { ParameterId } from '../parameters.ts';
import { type Stage, stage } from '../stage.ts';

export function sculptedGeography({
  surveyM,
  turn,
  sculpts,
}: Pick<Fields, 'surveyM' | 'turn' | 'sculpts'>): Fields['geography'] {
  return geographyOf(
    sculpts.length === 0
      ? surveyM
      : applySculpts(surveyM, ownPoints(turn, samplePoints()), sculpts, new Noise(0, SAMPLE_SPACING_KM)),
  );
}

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

/** What follows from bedrock. A source may replace any of them with its own. */
export const COMMON_STAGES: readonly Stage[] = [
  stage({
    gives: 'turn',
    label: 'Turning the planet',
    needs: [],
    params: TURN_PARAMS,
    run: (_, angles) => turnOf(angles),
  }),
  stage({
    gives: 'geography',
    label: 'Surveying the land',
    needs: ['surveyM', 'turn', 'sculpts'],
    params: [],
    run: sculptedGeography,
  }),
  stage({
    gives: 'flatRainMm',
    label: 'Finding rain shadows',
    needs: ['geography'],
    params: CLIMATE_PARAMS,
    run: ({ geography }, settings) => simulateClimate({ ...geography, heightM: blank() }, settings).rainMm,
  }),
  MESH_STAGES.mesh,
  stage({
    gives: 'spacingKm',
    label: 'Laying out cells',
    needs: ['mesh'],
    params: [],
    run: ({ mesh }) => mesh.spacingKm,
  }),
  stage({
    gives: 'warped',
    label: 'Bending the land',
    needs: ['mesh', 'turn'],
    params: ['warp'],
    seeded: true,
    run: ({ mesh, turn }, { warp }, random) => warpPoints(ownPoints(turn, mesh.xyz), warp, random.seed),
  }),
  stage({
    gives: 'sculptedM',
    label: 'Applying your brushes',
    needs: ['mesh', 'bedrockM', 'turn', 'sculpts'],
    params: [],
    run: ({ mesh, bedrockM, turn, sculpts }) =>
      applySculpts(bedrockM, ownPoints(turn, mesh.xyz), sculpts, new Noise(0, mesh.spacingKm), mesh),
  }),
  sculpting('smoothedM', 'Smoothing', 'sculptedM', 'smoothing', smoothLand),
  stage({ gives: 'erodibility', label: 'Cutting valleys', needs: [], params: [], run: () => undefined }),
  stage({
    gives: 'riverCutM',
    label: 'Cutting valleys',
    needs: ['mesh', 'smoothedM', 'erodibility'],
    params: ['hydraulic'],
    seeded: true,
    run: ({ mesh, smoothedM, erodibility }, { hydraulic }, random) =>
      hydraulic === 0
        ? smoothedM
        : erodeByRivers({ ...terrainOf(mesh, smoothedM), erodibility }, hydraulic, random.seed),
  }),
  stage({
    gives: 'sunkenM',
    label: 'Cutting valleys',
    needs: ['riverCutM'],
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
    needs: [],
    params: [],
    run: () => NO_PICTURE,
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
    needs: ['mesh', 'turn', 'warped', 'bedrockM', 'sculptedM', 'elevationM', 'pyramid'],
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
    gives: 'erosionM',
    label: 'Measuring erosion',
    needs: ['sculptedM', 'elevationM'],
    params: [],
    run: ({ sculptedM, elevationM }) => addScaled(elevationM, sculptedM, -1),
  }),
];
