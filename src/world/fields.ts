import type { SphereMesh } from '../mesh/sphere-mesh.ts';
import type { Atlas } from '../sim/atlas/atlas.ts';
import type { Climate } from '../sim/climate/climate.ts';
import type { Monthly } from '../sim/climate/grid.ts';
import type { Seasons } from '../sim/climate/seasons.ts';
import type { Geography } from '../sim/climate/world.ts';
import type { PlateEdit, Rename, Sculpt } from '../sim/edits/edit.ts';
import type { Turn } from '../sim/edits/turn.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';
import type { HeightPyramid } from '../sim/heightmap/pyramid.ts';
import type { Deposits } from '../sim/history/deposits.ts';
import type { History } from '../sim/history/history.ts';
import type { Provinces } from '../sim/history/rocks.ts';
import type { Life } from '../sim/life/habitats.ts';
import type { Classified } from '../sim/painted/classify.ts';
import type { ColourPicture } from '../sim/painted/colours.ts';
import type { PaintedGround } from '../sim/painted/ground.ts';
import type { LabelMap } from '../sim/painted/label-map.ts';
import type { Bake, Mark, PaintClass, Palette } from '../sim/painted/legend.ts';
import type { PaintedRock } from '../sim/painted/rock.ts';
import type { Sheet } from '../sim/painted/sheet.ts';
import type { Solved } from '../sim/painted/solve.ts';
import type { Stroke } from '../sim/painted/strokes.ts';
import type { Geology } from '../sim/relief/geology.ts';
import type { ReliefParts } from '../sim/relief/relief.ts';
import type { Channels } from '../sim/surface/channels.ts';
import type { Surface } from '../sim/surface/fit.ts';
import type { Boundaries } from '../sim/tectonics/boundaries.ts';
import type { PlateMap } from '../sim/tectonics/cell-plates.ts';
import type { Continents } from '../sim/tectonics/continents.ts';
import type { Plates } from '../sim/tectonics/plates.ts';
import type { Setting, Tectonics } from '../sim/tectonics/setting.ts';
import type { Drainage } from '../sim/water/drainage.ts';
import type { Water } from '../sim/water/water.ts';

/** All that stages give or are given. Each is plain data, which can be posted between workers. */
export interface Fields {
  // On the reference mesh, whatever the Detail.
  reference: SphereMesh;
  crumpled: Float32Array;
  plates: Plates;
  boundaries: Boundaries;
  continents: Continents;
  setting: Setting;
  firstSeaLevelM: number;
  /** With the edits, and then at the planet's age. */
  firstTectonics: Tectonics;
  history: History | undefined;
  tectonics: Tectonics;
  seaLevelM: number;
  provinces: Provinces;

  // The user's edits.
  plateEdits: PlateEdit[];
  sculpts: Sculpt[];
  renames: Rename[];
  turn: Turn;

  // For an imported planet.
  image: HeightImage;

  // For a painted one.
  painting: ColourPicture | undefined;
  overlay: ColourPicture | undefined;
  legend: PaintClass[];
  palette: Palette;
  bake: Bake;
  marks: Mark[];
  strokes: Stroke[];
  classified: Classified;
  repainted: LabelMap;
  classMap: LabelMap;
  sheet: Sheet;
  ground: PaintedGround;
  rock: PaintedRock;
  solved: Solved;

  // For the noise lab.
  noiseSeed: number;
  octaveSum: Float32Array;
  /** The height at which each colour layer begins. */
  bandsM: number[];

  // On the climate's grid.
  /** Bedrock at two points of each cell. */
  surveyM: Float32Array;
  geography: Geography;
  climate: Climate;
  flatRainMm: Monthly;
  seasons: Seasons;

  // For each cell of the planet's mesh.
  mesh: SphereMesh;
  /** The mesh's own, for stages that another thread may run without it. */
  spacingKm: number;
  warped: Float32Array;
  bedrockM: Float32Array;
  sculptedM: Float32Array;
  smoothedM: Float32Array;
  erodibility: Float32Array | undefined;
  riverCutM: Float32Array;
  sunkenM: Float32Array;
  iceCutM: Float32Array;
  slumpedM: Float32Array;
  elevationM: Float32Array;
  drainage: Drainage;
  water: Water;

  life: Life;
  firstAtlas: Atlas;
  /** With the user's names. */
  atlas: Atlas;

  // For drawing and inspecting.
  pyramid: HeightPyramid;
  surface: Surface;
  channels: Channels;
  plateMap: PlateMap;
  reliefPartsM: ReliefParts;
  geology: Geology;
  rocks: Uint8Array;
  deposits: Deposits;
  erosionM: Float32Array;
}

export type FieldId = keyof Fields;

/** Enough for a first picture. Valleys, rivers and lakes wait for the climate. */
export const DRY_SURFACE_NEEDS = ['mesh', 'pyramid', 'surface'] as const;
export const SURFACE_NEEDS = [...DRY_SURFACE_NEEDS, 'channels'] as const;
