// One frame of deep time. It is painted from the parcels themselves, so coasts glide and do not crawl over the mesh.
import { range } from '../core/arrays.ts';
import { hashToUnit } from '../core/hash.ts';
import { asin, atan2, cos, PI, sin, smoothstep, TAU } from '../core/math.ts';
import { type LonLat, RADIUS_KM, toLonLat, vectorAt } from '../core/vector.ts';
import type { SphereMesh } from '../mesh/sphere-mesh.ts';
import { ownPoints, toOwn, toWorld, type Turn, UNTURNED } from '../sim/edits/turn.ts';
import { isContinental, upliftM } from '../sim/history/crust.ts';
import type { History } from '../sim/history/history.ts';
import { platesOf } from '../sim/history/moment.ts';
import { floorDepthM } from '../sim/relief/sea-floor.ts';
import { traceBoundary } from '../sim/tectonics/boundaries.ts';
import type { Interior } from '../sim/tectonics/interior.ts';
import { borderKind, type Plate } from '../sim/tectonics/motion.ts';
import { FILM_HEIGHT, FILM_WIDTH, type FilmView } from './film-views.ts';
import { applyRamp, blendColours, CRUST_AGE, CRUST_TYPES, type Ramp } from './palettes.ts';

export interface FilmFrame {
  ageMyr: number;
  view: FilmView;
  /** From the south-west corner: red, green and blue from 0 to 1, and the height in metres. */
  pixels: Float32Array;
  plates: (Plate & { number: number })[];
  borders: { from: LonLat; to: LonLat; kind: ReturnType<typeof borderKind> }[];
}

/** How far a parcel spreads, in spacings of the mesh. */
const REACH = 1.55;
const HUES: Ramp = [0xd9675a, 0xe0b34f, 0x7dba5c, 0x45b3b0, 0x5682d6, 0xa56bc9, 0xd9675a].map((colour, i) => [
  i / 6,
  colour,
]);
const GOLDEN = 0.618;

function parcelColours({ crust, plates, ageMyr }: History, view: FilmView): Int32Array {
  const each = (valueOf: (parcel: number) => number): Float32Array =>
    new Float32Array(crust.count).map((_, parcel) => valueOf(parcel));
  if (view === 'age')
    return applyRamp(
      CRUST_AGE,
      each((parcel) =>
        isContinental(crust, parcel)
          ? Math.max(200, ageMyr - crust.bornMyr[parcel])
          : Math.min(180, ageMyr - crust.bornMyr[parcel]),
      ),
    );
  if (view === 'type') return Int32Array.from(each((parcel) => CRUST_TYPES[Number(isContinental(crust, parcel))][1]));
  const hues = applyRamp(
    HUES,
    Float32Array.from(plates, (plate) => (GOLDEN * (plate?.number ?? 0)) % 1),
  );
  return Int32Array.from(
    each((parcel) => blendColours(hues[crust.plate[parcel]], 0x101828, isContinental(crust, parcel) ? 0 : 0.42)),
  );
}

const COLUMNS = range(FILM_WIDTH).map((column) => (TAU * (column + 0.5)) / FILM_WIDTH - PI);
const ROWS = range(FILM_HEIGHT).map((row) => (PI * (row + 0.5)) / FILM_HEIGHT - PI / 2);
const [COS_LON, SIN_LON] = [cos, sin].map((of) => Float64Array.from(COLUMNS, of));
const [COS_LAT, SIN_LAT] = [cos, sin].map((of) => Float64Array.from(ROWS, of));

/** Sums, for each pixel: weight at sea and on land, depth and height, and colour. */
const SUMS = 7;

function splat(
  sums: Float32Array,
  xyz: Float32Array,
  reach: number,
  heightsM: Float32Array,
  colours?: Int32Array,
): void {
  const rows = (reach * FILM_HEIGHT) / PI;
  const sharpness = 2 / (reach * reach);
  for (let parcel = 0; parcel < heightsM.length; parcel++) {
    const x = xyz[3 * parcel];
    const y = xyz[3 * parcel + 1];
    const z = xyz[3 * parcel + 2];
    const middleColumn = (FILM_WIDTH * (atan2(y, x) + PI)) / TAU - 0.5;
    const middleRow = (FILM_HEIGHT * (asin(Math.max(-1, Math.min(1, z))) + PI / 2)) / PI - 0.5;
    const metres = heightsM[parcel];
    const side = metres > 0 ? 1 : 0;
    const colour = colours ? colours[parcel] : 0;
    for (let row = Math.max(0, Math.ceil(middleRow - rows)); row < Math.min(FILM_HEIGHT, middleRow + rows); row++) {
      const columns = Math.min(FILM_WIDTH / 2, rows / COS_LAT[row]);
      for (let i = Math.ceil(middleColumn - columns); i < middleColumn + columns; i++) {
        const column = i < 0 ? i + FILM_WIDTH : i >= FILM_WIDTH ? i - FILM_WIDTH : i;
        const near =
          1 - sharpness * (1 - COS_LAT[row] * (COS_LON[column] * x + SIN_LON[column] * y) - SIN_LAT[row] * z);
        if (near <= 0) continue;
        const weight = near * near;
        const at = SUMS * (row * FILM_WIDTH + column);
        sums[at + side] += weight;
        sums[at + 2 + side] += weight * metres;
        if (!colours) continue;
        sums[at + 4] += weight * (colour >> 16);
        sums[at + 5] += weight * ((colour >> 8) & 255);
        sums[at + 6] += weight * (colour & 255);
      }
    }
  }
}

function develop(sums: Float32Array): Float32Array {
  const pixels = new Float32Array(4 * FILM_WIDTH * FILM_HEIGHT);
  for (let at = 0, to = 0; at < sums.length; at += SUMS, to += 4) {
    const weight = sums[at] + sums[at + 1] + 1e-9;
    const inland = (sums[at + 1] - sums[at]) / weight;
    const offshore = smoothstep(-0.5, -1, inland);
    // Land and shelf meet at one slope, so the coast falls between pixels.
    pixels[to + 3] =
      130 * inland +
      (inland > 0
        ? (inland * inland * inland * sums[at + 3]) / sums[at + 1]
        : (offshore * offshore * sums[at + 2]) / (sums[at] + 1e-9));
    for (let k = 0; k < 3; k++) pixels[to + k] = sums[at + 4 + k] / (255 * weight);
  }
  return pixels;
}

export function paintFilm(
  reference: SphereMesh,
  history: History,
  interior: Interior,
  turn: Turn,
  view: FilmView,
): FilmFrame {
  const { crust, ageMyr } = history;
  const heightsM = new Float32Array(crust.count).map((_, parcel) => {
    const [home, grain] = [crust.home[parcel], crust.grain[parcel]];
    if (!isContinental(crust, parcel)) {
      const volcanicM = Math.max(
        2600 * smoothstep(12, 0, ageMyr - crust.arcMyr[parcel]),
        3600 * smoothstep(70, 0, ageMyr - crust.piercedMyr[parcel]),
      );
      return Math.min(
        -100,
        volcanicM * (0.6 + 0.8 * grain) + 240 * grain - floorDepthM(Math.max(0, ageMyr - crust.bornMyr[parcel])),
      );
    }
    const lowlandM =
      0.55 * interior.platformM[home] +
      450 * smoothstep(-0.2, 0.5, interior.upland[home]) +
      400 * interior.hilliness[home] * hashToUnit(home);
    return lowlandM * (0.7 + 0.6 * grain) + upliftM(crust.thicknessKm[parcel]) * (0.6 + 0.7 * grain);
  });
  const [x, y, z] = UNTURNED.map((axis) => toOwn(turn, axis));
  const sums = new Float32Array(SUMS * FILM_WIDTH * FILM_HEIGHT);
  splat(
    sums,
    ownPoints([x, y, z], crust.xyz),
    (REACH * reference.spacingKm) / RADIUS_KM,
    heightsM,
    view === 'elevation' ? undefined : parcelColours(history, view),
  );
  const plates = platesOf(reference, history);
  const { xyz, next, count, closingMmYr, shearMmYr } = traceBoundary(reference, plates, plates.cellPlate);
  const places = range(count).map((node) => toLonLat(toWorld(turn, vectorAt(xyz, node))));
  return {
    ageMyr,
    view,
    pixels: develop(sums),
    plates: plates.list.map((plate) => ({
      ...plate,
      centre: toWorld(turn, plate.centre),
      spin: toWorld(turn, plate.spin),
    })),
    borders: places.map((from, node) => ({
      from,
      to: places[next[node]],
      kind: borderKind(closingMmYr[node], shearMmYr[node]),
    })),
  };
}
