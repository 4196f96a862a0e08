// Triangulating is the dear part of a mesh, so it is done for one sector, which is then repeated round the axis.
// Only the cells repeat; nothing that lies on them does.
import { cos, sin, TAU } from '../core/math.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { fibonacciSector, meanSpacingKm, type Sector } from './fibonacci.ts';
import type { SphereMesh } from './sphere-mesh.ts';
import { triangulate } from './triangulate.ts';

/** With more, the cells at the poles would have too many sides. */
const SECTORS = 8;
/** No cell has a neighbour this many spacings away. */
const MARGIN_SPACINGS = 3.5;

/**
 * For each cell of the triangulated piece: turned by `n` sectors, it is the cell
 * `first + stride × ((sector + n) % sectors)`.
 */
type Copies = Record<'first' | 'stride' | 'sector', Int32Array>;

/** Pairs of a point and a sector, for the copies that lie near enough to the first sector to border it. */
function marginOf({ places }: Sector, sectors: number, spacingKm: number): number[] {
  const reach = (MARGIN_SPACINGS * spacingKm) / RADIUS_KM;
  const pairs: number[] = [];
  for (let point = 0; point < places.length / 3; point++) {
    const z = places[3 * point + 2];
    const ring = Math.sqrt(1 - z * z);
    // A step of `reach` spans at most this many turns, or any number beside a pole.
    const mostTurns = ring > reach ? reach / (TAU * (ring - reach)) : 1;
    for (let sector = 1; sector < sectors; sector++) {
      const turns = places[3 * point] + sector / sectors;
      if (turns - 1 / sectors < mostTurns || 1 - turns < mostTurns) pairs.push(point, sector);
    }
  }
  return pairs;
}

/** Each ring's cells are numbered sector by sector, and the poles come last. */
function numberCopies({ ringFirst }: Sector, margin: number[], sectors: number, count: number): Copies {
  const points = ringFirst[ringFirst.length - 1];
  const poles = count - sectors * points;
  const [first, stride, sector] = [0, 1, 2].map(() => new Int32Array(points + margin.length / 2 + poles));
  for (let ring = 0; ring < ringFirst.length - 1; ring++) {
    for (let point = ringFirst[ring]; point < ringFirst[ring + 1]; point++)
      first[point] = (sectors - 1) * ringFirst[ring] + point;
    stride.fill(ringFirst[ring + 1] - ringFirst[ring], ringFirst[ring], ringFirst[ring + 1]);
  }
  for (let i = 0, cell = points; i < margin.length; i += 2, cell++) {
    first[cell] = first[margin[i]];
    stride[cell] = stride[margin[i]];
    sector[cell] = margin[i + 1];
  }
  for (let pole = 1; pole <= poles; pole++) first[first.length - pole] = count - pole;
  return { first, stride, sector };
}

function withMargin({ places }: Sector, margin: number[], sectors: number): Float64Array {
  if (sectors === 1) return places;
  const all = new Float64Array(places.length + 1.5 * margin.length + 3);
  all.set(places);
  for (let i = 0, at = places.length; i < margin.length; i += 2, at += 3) {
    all.copyWithin(at, 3 * margin[i], 3 * margin[i] + 3);
    all[at] += margin[i + 1] / sectors;
  }
  // The north pole.
  return all.fill(1, -2);
}

/** Appends the piece's cells from `start` up to `end`, turned by `turned` sectors. */
function appendTurned(
  mesh: SphereMesh,
  piece: SphereMesh,
  copies: Copies,
  sectors: number,
  turned: number,
  start: number,
  end: number,
): void {
  const { xyz, mapUv, areaKm2, firstSlot, neighbours } = mesh;
  const { first, stride, sector } = copies;
  const sine = sin((TAU * turned) / sectors);
  const cosine = turned === 0 ? 1 : cos((TAU * turned) / sectors);
  for (let own = start, cell = first[start] + turned * stride[start]; own < end; own++, cell++) {
    xyz[3 * cell] = cosine * piece.xyz[3 * own] - sine * piece.xyz[3 * own + 1];
    xyz[3 * cell + 1] = sine * piece.xyz[3 * own] + cosine * piece.xyz[3 * own + 1];
    xyz[3 * cell + 2] = piece.xyz[3 * own + 2];
    mapUv[2 * cell] = piece.mapUv[2 * own] + turned / sectors;
    mapUv[2 * cell + 1] = piece.mapUv[2 * own + 1];
    areaKm2[cell] = piece.areaKm2[own];
    let slot = firstSlot[cell];
    for (let from = piece.firstSlot[own], last = piece.firstSlot[own + 1]; from < last; from++) {
      const other = piece.neighbours[from];
      neighbours[slot++] = first[other] + stride[other] * ((sector[other] + turned) & (sectors - 1));
    }
    firstSlot[cell + 1] = slot;
  }
}

/** It has `cells` cells, or the few more that make its sectors equal. `sectors` is a power of two. */
export function buildSphereMesh(cells: number, irregularity: number, sectors = SECTORS): SphereMesh {
  const poles = Math.min(2, sectors);
  const count = poles + sectors * Math.ceil((cells - poles) / sectors);
  const spacingKm = meanSpacingKm(count);
  const sector = fibonacciSector(count, irregularity, sectors);
  const margin = marginOf(sector, sectors, spacingKm);
  const piece = triangulate(withMargin(sector, margin, sectors), spacingKm);
  const copies = numberCopies(sector, margin, sectors, count);
  const mesh = {
    count,
    spacingKm,
    xyz: new Float32Array(3 * count),
    firstSlot: new Int32Array(count + 1),
    neighbours: new Int32Array(6 * count - 12),
    mapUv: new Float32Array(2 * count),
    areaKm2: new Float32Array(count),
  };
  const { ringFirst } = sector;
  for (let ring = 0; ring < ringFirst.length - 1; ring++)
    for (let turned = 0; turned < sectors; turned++)
      appendTurned(mesh, piece, copies, sectors, turned, ringFirst[ring], ringFirst[ring + 1]);
  appendTurned(mesh, piece, copies, sectors, 0, piece.count - poles, piece.count);
  return mesh;
}
