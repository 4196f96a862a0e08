// The painting on the cells. Classes are voted, and then the coast is roughened: noise is added to the signed distance
// from the painted waterline.
import { clamp, mix } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { turnsEast, turnsSouth } from '../../core/points.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import { nearestNodes } from '../../mesh/distance.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { LabelMap } from './label-map.ts';
import type { Mark, Palette } from './legend.ts';
import { BALLOTS, poll, vote } from './vote.ts';

export interface PaintedGround {
  cellClass: Uint8Array;
  /** From the shore: above 0 on land, and below it at sea. */
  inlandKm: Float32Array;
}

/** Three cells of the default Detail. */
const FARTHEST_SHIFT_KM = 150;
/** An islet or a pond keeps the rest of its width. */
const MOST_LOSS = 2 / 3;
const FARTHEST_KM = 2 * RADIUS_KM;

/** Where the waterline crosses between a land cell and a sea cell. */
interface Shore {
  xyz: Float32Array;
  landCell: Int32Array;
  seaCell: Int32Array;
}

function findShore({ count, xyz, firstSlot, neighbours }: SphereMesh, landShare: Float32Array): Shore {
  const [points, landCell, seaCell]: number[][] = [[], [], []];
  for (let cell = 0; cell < count; cell++) {
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1] && landShare[cell] > 0.5; slot++) {
      const other = neighbours[slot];
      if (landShare[other] > 0.5) continue;
      const along = (landShare[cell] - 0.5) / (landShare[cell] - landShare[other]);
      const x = mix(xyz[3 * cell], xyz[3 * other], along);
      const y = mix(xyz[3 * cell + 1], xyz[3 * other + 1], along);
      const z = mix(xyz[3 * cell + 2], xyz[3 * other + 2], along);
      const size = Math.sqrt(x * x + y * y + z * z);
      points.push(x / size, y / size, z / size);
      landCell.push(cell);
      seaCell.push(other);
    }
  }
  return { xyz: Float32Array.from(points), landCell: Int32Array.from(landCell), seaCell: Int32Array.from(seaCell) };
}

function signedKm({ count, xyz }: SphereMesh, shore: Shore, node: Int32Array, landShare: Float32Array): Float32Array {
  const inlandKm = new Float32Array(count);
  for (let cell = 0; cell < count; cell++) {
    const at = 3 * Math.max(0, node[cell]);
    const x = xyz[3 * cell] - shore.xyz[at];
    const y = xyz[3 * cell + 1] - shore.xyz[at + 1];
    const z = xyz[3 * cell + 2] - shore.xyz[at + 2];
    const km = node[cell] < 0 ? FARTHEST_KM : 0.01 + RADIUS_KM * Math.sqrt(x * x + y * y + z * z);
    inlandKm[cell] = landShare[cell] > 0.5 ? km : -km;
  }
  return inlandKm;
}

/** For each cell, half the width of the landmass or the water that it is part of. */
function halfWidthsKm({ count, firstSlot, neighbours }: SphereMesh, inlandKm: Float32Array): Float32Array {
  const halfKm = new Float32Array(count);
  const members = new Int32Array(count);
  for (let start = 0; start < count; start++) {
    if (halfKm[start] > 0) continue;
    let widestKm = 0;
    let size = 1;
    members[0] = start;
    halfKm[start] = 1;
    for (let i = 0; i < size; i++) {
      widestKm = Math.max(widestKm, Math.abs(inlandKm[members[i]]));
      for (let slot = firstSlot[members[i]]; slot < firstSlot[members[i] + 1]; slot++) {
        const other = neighbours[slot];
        if (halfKm[other] > 0 || inlandKm[other] > 0 !== inlandKm[start] > 0) continue;
        halfKm[other] = 1;
        members[size++] = other;
      }
    }
    for (let i = 0; i < size; i++) halfKm[members[i]] = widestKm;
  }
  return halfKm;
}

/** How far each piece of shore may move, as a multiple. Where marks differ, a calmer one than 1 wins. */
function jitters({ xyz, landCell }: Shore, sheet: LabelMap, marks: readonly Mark[], spacingKm: number): Float32Array {
  const ofLabel = [1, ...marks.map(({ coastJitter = 1 }) => coastJitter)];
  const cast = new Uint8Array(BALLOTS.length / 2);
  return Float32Array.from(landCell, (_, node) => {
    poll(sheet, turnsEast(xyz, node), turnsSouth(xyz, node), 1.5 * spacingKm, cast);
    let least = 1;
    let most = 1;
    for (let i = 0; i < cast.length; i++) {
      least = Math.min(least, ofLabel[cast[i]]);
      most = Math.max(most, ofLabel[cast[i]]);
    }
    return least < 1 ? least : most;
  });
}

export function layGround(
  {
    mesh,
    classMap,
    palette,
    sheet,
    marks,
  }: { mesh: SphereMesh; classMap: LabelMap; palette: Palette; sheet: LabelMap; marks: readonly Mark[] },
  coastDetail: number,
  seed: number,
): PaintedGround {
  const [votedClass, landShare] = vote(
    mesh,
    classMap,
    Uint8Array.from(palette.classes, ({ isSea }) => Number(!isSea)),
  );
  const shore = findShore(mesh, landShare);
  const node = nearestNodes(
    mesh,
    shore.xyz,
    shore.landCell,
    new Float32Array(shore.landCell.length).fill(1),
    FARTHEST_KM,
  );
  const inlandKm = signedKm(mesh, shore, node, landShare);
  const halfKm = halfWidthsKm(mesh, inlandKm);
  const jitter = jitters(shore, sheet, marks, mesh.spacingKm);
  const noise = new Noise(seed, mesh.spacingKm).fractal(mesh.xyz, {
    name: 'coast',
    longestKm: 620,
    shortestKm: 20,
    gain: 0.78,
  });
  const cellClass = votedClass.slice();
  for (let cell = 0; cell < mesh.count; cell++) {
    if (node[cell] < 0) continue;
    const wasLand = inlandKm[cell] > 0;
    const shiftKm = FARTHEST_SHIFT_KM * coastDetail * jitter[node[cell]] * clamp(0.55 * noise[cell], -1, 1);
    inlandKm[cell] += wasLand
      ? Math.max(shiftKm, -MOST_LOSS * halfKm[cell])
      : Math.min(shiftKm, MOST_LOSS * halfKm[cell]);
    if (inlandKm[cell] > 0 !== wasLand)
      cellClass[cell] = votedClass[(wasLand ? shore.seaCell : shore.landCell)[node[cell]]];
  }
  return { cellClass, inlandKm };
}
