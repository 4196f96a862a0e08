// A moment of history as the landforms read it. They are the instant planet's own, given what really happened.
import { multiply, range } from '../../core/arrays.ts';
import { exp, mix, smoothstep } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { arcKm, vectorAt } from '../../core/vector.ts';
import { soften } from '../../mesh/blur.ts';
import { smoothAlong, traceBorders } from '../../mesh/borders.ts';
import { relabel, summarizeRegions } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { findBoundaries } from '../tectonics/boundaries.ts';
import { type Hotspots, hotspotsOf, type Volcano } from '../tectonics/hotspots.ts';
import type { Interior } from '../tectonics/interior.ts';
import type { Plate } from '../tectonics/motion.ts';
import { beltsAlong, type OldBelts } from '../tectonics/old-belts.ts';
import type { Orogens } from '../tectonics/orogens.ts';
import type { Plates } from '../tectonics/plates.ts';
import { reviseSetting, type Tectonics } from '../tectonics/setting.ts';
import type { Spreading } from '../tectonics/spreading.ts';
import { upliftM } from './crust.ts';
import { type History, onCells } from './history.ts';

const TRAIL_MYR = 70;

export function platesOf(
  reference: SphereMesh,
  { plates, cellPlate }: History,
): Omit<Plates, 'list'> & { list: (Plate & { number: number })[] } {
  const regions = summarizeRegions(reference, cellPlate, plates.length);
  const living = range(plates.length).filter((i) => regions[i].cells > 0);
  return {
    cellPlate: relabel(
      cellPlate,
      plates.map((_, i) => living.indexOf(i)),
    ),
    list: living.flatMap((i, superPlate) => {
      const mover = plates[i];
      return mover
        ? { ...mover, superPlate, centre: regions[i].centre, share: regions[i].cells / reference.count }
        : [];
    }),
  };
}

/** Shields and tablelands travel with their continents. */
function carriedInterior(reference: SphereMesh, { crust, top, land }: History, first: Interior): Interior {
  const carry = (values: Float32Array): Float32Array =>
    soften(
      reference,
      values.map((value, cell) => (land[cell] ? values[crust.home[top[cell]]] : value)),
      2,
    );
  return {
    ...first,
    platformM: carry(first.platformM),
    upland: carry(first.upland),
    hilliness: carry(first.hilliness),
  };
}

function sutures(reference: SphereMesh, history: History, highM: Float32Array, { stress }: Orogens): OldBelts {
  const { crust, top, land, ageMyr } = history;
  const curves = traceBorders(
    reference,
    Uint8Array.from(top, (parcel) => crust.terrane[parcel]),
    10,
  );
  const stumpM = soften(
    reference,
    onCells(history, (parcel) => 1300 * exp((crust.foldedMyr[parcel] - ageMyr) / 450)),
  );
  const heightsM = Float32Array.from(
    curves.leftCell,
    (cell, node) =>
      land[cell] *
      land[curves.rightCell[node]] *
      smoothstep(100, 500, stumpM[cell]) *
      (stumpM[cell] + 0.65 * highM[cell]) *
      (1 - stress[cell]),
  );
  return beltsAlong(
    reference,
    curves,
    smoothAlong(curves, heightsM, 6).map((metres) => (metres < 150 ? 0 : metres)),
  );
}

/**
 * A range stands as high as its crust has had time to thicken, and thick crust is high whatever now goes on beside it.
 */
function weighedOrogens(orogens: Orogens, highM: Float32Array): Orogens {
  const grown = highM.map((metres) => mix(0.7, 1.1, smoothstep(0, 2000, metres)));
  return {
    ...orogens,
    rangeM: multiply(orogens.rangeM, grown),
    plateauM: orogens.plateauM.map((metres, cell) =>
      Math.max(metres * smoothstep(200, 2500, highM[cell]), highM[cell] * smoothstep(900, 3600, highM[cell])),
    ),
    stress: orogens.stress.map((stress, cell) => Math.max(stress, 0.6 * smoothstep(250, 2600, highM[cell]))),
  };
}

/** The age of one kind of crust, carried a little way past its edge so that the other does not stain it. */
export function crustAgeMyr(reference: SphereMesh, history: History, kind: 'floor' | 'craton'): Float32Array {
  const agesMyr = onCells(history, (parcel) => history.ageMyr - history.crust.bornMyr[parcel]);
  const [land, passes] = kind === 'floor' ? [0, 1] : [1, 5];
  const weights = Float32Array.from(history.land, (isLand) => Number(isLand === land));
  const around = soften(reference, weights, passes);
  return soften(reference, multiply(agesMyr, weights), passes).map(
    (total, cell) => (total + 1e-4) / (around[cell] + 1e-6),
  );
}

/** The floor has its true age. Only near a ridge does today's pattern of segments hold. */
function agedFloor(reference: SphereMesh, history: History, spreading: Spreading): Spreading {
  const awayKm = multiply(crustAgeMyr(reference, history, 'floor'), spreading.halfRateMmYr);
  const agrees = awayKm.map((km, cell) => smoothstep(900, 300, Math.abs(km - spreading.awayKm[cell])));
  return { ...spreading, awayKm, grain: multiply(spreading.grain, soften(reference, agrees)) };
}

function trails(reference: SphereMesh, { crust, plumes, ageMyr }: History, first: Hotspots, random: Random): Hotspots {
  const found: Volcano[][] = first.trails.map(([active]) => [active]);
  const pierced = range(crust.count).filter(
    (parcel) => ageMyr - crust.piercedMyr[parcel] < TRAIL_MYR && crust.piercedMyr[parcel] < ageMyr,
  );
  for (const parcel of pierced.toSorted((a, b) => crust.piercedMyr[b] - crust.piercedMyr[a])) {
    const centre = vectorAt(crust.xyz, parcel);
    const gapsKm = found.map((trail, plume) => arcKm(centre, trail.at(-1)?.centre ?? plumes[plume]));
    const trail = found[gapsKm.indexOf(Math.min(...gapsKm))];
    const youth = exp((crust.piercedMyr[parcel] - ageMyr) / TRAIL_MYR);
    trail.push({
      centre,
      active: false,
      radiusKm: 90 + 70 * youth,
      heightM: trail[0].heightM * youth * mix(0.45, 1, crust.grain[parcel]),
    });
  }
  return hotspotsOf(reference, found, random);
}

export function tectonicsAt(reference: SphereMesh, first: Tectonics, history: History): Tectonics {
  const { crust, land } = history;
  const plates = platesOf(reference, history);
  const layout = { plates, land, boundaries: findBoundaries(reference, plates) };
  const none = new Float32Array(reference.count);
  const setting = reviseSetting(reference, layout, { ...first.setting, neck: none, strait: none }, 'afresh');
  const highM = soften(
    reference,
    onCells(history, (parcel) => upliftM(crust.thicknessKm[parcel])),
  );
  const sedimentM = soften(
    reference,
    onCells(history, (parcel) => crust.sedimentM[parcel]),
    3,
  );
  const { margins } = setting;
  return {
    ...layout,
    setting: {
      ...setting,
      interior: carriedInterior(reference, history, setting.interior),
      orogens: weighedOrogens(setting.orogens, highM),
      oldBelts: sutures(reference, history, highM, setting.orogens),
      spreading: agedFloor(reference, history, setting.spreading),
      hotspots: trails(reference, history, setting.hotspots, new Random(setting.noiseSeed, 'swells')),
      margins: {
        ...margins,
        shelfKm: margins.shelfKm.map(
          (km, cell) => km + mix(45, 260, smoothstep(300, 4500, sedimentM[cell])) * (1 - margins.active[cell]),
        ),
      },
    },
  };
}
