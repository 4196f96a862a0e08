import { addTo } from './arrays.ts';
import { RADIUS_KM, vectorAt } from './vector.ts';

/** Points on the sphere, for asking whether any lies near a place. */
export class Spacing {
  private readonly boxes = new Map<number, number[]>();
  private readonly perRadius: number;

  /** No question may reach farther than `widestKm`. */
  constructor(widestKm: number) {
    this.perRadius = RADIUS_KM / (2 * widestKm);
  }

  private boxOf(x: number, y: number, z: number, corner: number): number {
    const { perRadius } = this;
    // The eight boxes that meet nearest to a point hold all that is within half a box of it.
    const side = (value: number, bit: number): number =>
      Math.floor((value + 2) * perRadius + (corner < 0 ? 0 : corner & bit ? 0.5 : -0.5));
    return side(x, 1) + 1024 * side(y, 2) + 1024 * 1024 * side(z, 4);
  }

  add(xyz: Float32Array, index: number): void {
    const [x, y, z] = vectorAt(xyz, index);
    addTo(this.boxes, this.boxOf(x, y, z, -1), x, y, z);
  }

  hasWithin(xyz: Float32Array, index: number, km: number): boolean {
    const x = xyz[3 * index];
    const y = xyz[3 * index + 1];
    const z = xyz[3 * index + 2];
    const least = 1 - (km * km) / (2 * RADIUS_KM * RADIUS_KM);
    for (let corner = 0; corner < 8; corner++) {
      const points = this.boxes.get(this.boxOf(x, y, z, corner));
      for (let at = 0; at < (points?.length ?? 0); at += 3)
        if (points && x * points[at] + y * points[at + 1] + z * points[at + 2] > least) return true;
    }
    return false;
  }
}

/** The best of `cells` by `score`, in order, of which no two are within `km`. */
export function spaceOut(
  xyz: Float32Array,
  cells: Iterable<number>,
  score: (cell: number) => number,
  km: number,
): number[] {
  const taken = new Spacing(km);
  const ranked = [...cells].map((cell) => [cell, score(cell)]).toSorted((a, b) => b[1] - a[1]);
  const chosen: number[] = [];
  for (const [cell] of ranked) {
    if (taken.hasWithin(xyz, cell, km)) continue;
    taken.add(xyz, cell);
    chosen.push(cell);
  }
  return chosen;
}
