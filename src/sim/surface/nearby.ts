// A flat frame round a run of points, for finding what lies near them. It only narrows searches: distances are always
// measured on the sphere, so no result depends on the frame.
import { scratch } from '../../core/scratch.ts';
import { cross, normalize, RADIUS_KM, scale, type Vector } from '../../core/vector.ts';

export class Frame {
  readonly up: Vector;
  readonly east: Vector;
  readonly north: Vector;
  /** The least and greatest km east, the same north, and the least km up. */
  readonly bounds = Float64Array.of(Infinity, -Infinity, Infinity, -Infinity, Infinity);

  /** Its own points, as pairs of km east and north. */
  readonly flatKm: Float32Array;

  constructor(xyz: Float32Array) {
    const [first, middle, last] = [0, 3 * Math.floor(xyz.length / 6), xyz.length - 3];
    const centre = (axis: number): number => xyz[first + axis] + 2.1 * xyz[middle + axis] + xyz[last + axis];
    this.up = normalize([centre(0) + 1e-9, centre(1), centre(2)]);
    this.east = normalize(cross([0, 0, 1], this.up));
    this.north = cross(this.up, this.east);
    this.flatKm = flatten(this, xyz);
  }

  /** False only if the point is farther than `km` from all of the frame's own. */
  reaches(xyz: Float32Array, point: number, km: number): boolean {
    const { bounds } = this;
    const x = along(this.east, xyz, point);
    if (x < bounds[0] - km || x > bounds[1] + km) return false;
    const y = along(this.north, xyz, point);
    return y >= bounds[2] - km && y <= bounds[3] + km && along(this.up, xyz, point) >= bounds[4] - km;
  }

  /** The angle from `up` within which all lies that the frame reaches. */
  spanKm(km: number): number {
    const { bounds } = this;
    return Math.sqrt(2 * RADIUS_KM * Math.max(0.001, RADIUS_KM - bounds[4])) + km;
  }
}

function along(axis: Vector, xyz: Float32Array, point: number): number {
  return RADIUS_KM * (axis[0] * xyz[3 * point] + axis[1] * xyz[3 * point + 1] + axis[2] * xyz[3 * point + 2]);
}

/** Also sets the frame's bounds. */
function flatten({ east, north, up, bounds }: Frame, xyz: Float32Array): Float32Array {
  const flatKm = scratch(Float32Array, (2 * xyz.length) / 3);
  const [[ex, ey, ez], [nx, ny, nz], [ux, uy, uz]] = [east, north, up].map((axis) => scale(axis, RADIUS_KM));
  for (let at = 0, to = 0; at < xyz.length; at += 3, to += 2) {
    const x = (flatKm[to] = Math.fround(ex * xyz[at] + ey * xyz[at + 1] + ez * xyz[at + 2]));
    const y = (flatKm[to + 1] = Math.fround(nx * xyz[at] + ny * xyz[at + 1] + nz * xyz[at + 2]));
    const z = ux * xyz[at] + uy * xyz[at + 1] + uz * xyz[at + 2];
    if (x < bounds[0]) bounds[0] = x;
    if (x > bounds[1]) bounds[1] = x;
    if (y < bounds[2]) bounds[2] = y;
    if (y > bounds[3]) bounds[3] = y;
    if (z < bounds[4]) bounds[4] = z;
  }
  return flatKm;
}

/** Points sorted into square bins, so that those near a reach make a few unbroken runs. */
class PointBins {
  /** The index of each sorted point, and its place in km from the planet's centre. */
  readonly index: Int32Array;
  readonly km: Float64Array;
  /** Pairs of a run's start and end, filled by `findRuns`. */
  readonly runs: Int32Array;
  private readonly frame: Frame;
  private readonly starts: Int32Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly perKm: number;

  constructor(xyz: Float32Array, frame: Frame, binKm: number) {
    const count = xyz.length / 3;
    const [west, east, south, north] = frame.bounds;
    this.frame = frame;
    this.perKm = 1 / Math.max(binKm, Math.sqrt(((east - west) * (north - south)) / (2 * count + 1)));
    this.columns = 1 + Math.floor((east - west) * this.perKm);
    this.rows = 1 + Math.floor((north - south) * this.perKm);
    this.runs = scratch(Int32Array, 2 * this.rows);
    const starts = (this.starts = scratch(Int32Array, this.columns * this.rows + 2));
    const bins = scratch(Int32Array, count);
    const { flatKm } = frame;
    const { perKm, columns } = this;
    for (let i = 0; i < count; i++) {
      bins[i] = (((flatKm[2 * i + 1] - south) * perKm) | 0) * columns + (((flatKm[2 * i] - west) * perKm) | 0);
      starts[bins[i] + 2]++;
    }
    for (let bin = 2; bin < starts.length; bin++) starts[bin] += starts[bin - 1];
    const index = (this.index = scratch(Int32Array, count));
    const km = (this.km = scratch(Float64Array, 3 * count));
    for (let i = 0; i < count; i++) {
      const at = starts[bins[i] + 1]++;
      index[at] = i;
      km[3 * at] = RADIUS_KM * xyz[3 * i];
      km[3 * at + 1] = RADIUS_KM * xyz[3 * i + 1];
      km[3 * at + 2] = RADIUS_KM * xyz[3 * i + 2];
    }
  }

  private column(eastKm: number): number {
    return Math.max(0, Math.min(this.columns - 1, ((eastKm - this.frame.bounds[0]) * this.perKm) | 0));
  }

  private row(northKm: number): number {
    return Math.max(0, Math.min(this.rows - 1, ((northKm - this.frame.bounds[2]) * this.perKm) | 0));
  }

  /** Fills `runs` with all points within `km` of the line between two of `xyz`, and some more. Gives its length. */
  findRuns(xyz: Float32Array, a: number, b: number, km: number): number {
    const { frame, starts, runs, columns } = this;
    const ax = along(frame.east, xyz, a);
    const ay = along(frame.north, xyz, a);
    const bx = along(frame.east, xyz, b);
    const by = along(frame.north, xyz, b);
    const west = Math.min(ax, bx);
    const east = Math.max(ax, bx);
    const south = Math.min(ay, by);
    const north = Math.max(ay, by);
    const binKm = 1 / this.perKm;
    let length = 0;
    for (let row = this.row(south - km), top = this.row(north + km); row <= top; row++) {
      const edgeKm = frame.bounds[2] + row * binKm;
      const offKm = Math.max(0, edgeKm - north, south - edgeKm - binKm);
      const besideKm = Math.sqrt(Math.max(0, km * km - offKm * offKm));
      runs[length++] = starts[row * columns + this.column(west - besideKm)];
      runs[length++] = starts[row * columns + this.column(east + besideKm) + 1];
    }
    return length;
  }
}

/** The points that lie within some distance of one reach. It is reused from reach to reach. */
export class NearPoints {
  readonly point: Int32Array;
  readonly gapKm: Float64Array;
  /** From 0 at the reach's start to 1 at its end. */
  readonly share: Float64Array;
  private readonly bins: PointBins;

  constructor(xyz: Float32Array, frame: Frame, binKm: number) {
    this.bins = new PointBins(xyz, frame, binKm);
    this.point = scratch(Int32Array, xyz.length / 3 + 1);
    this.gapKm = scratch(Float64Array, this.point.length);
    this.share = scratch(Float64Array, this.point.length);
  }

  /** Lists those within `reachKm` of the line between two of `xyz`, and gives how many. */
  find(xyz: Float32Array, a: number, b: number, reachKm: number): number {
    const { point, gapKm, share, bins } = this;
    const { runs, km, index } = bins;
    const ax = RADIUS_KM * xyz[3 * a];
    const ay = RADIUS_KM * xyz[3 * a + 1];
    const az = RADIUS_KM * xyz[3 * a + 2];
    const dx = RADIUS_KM * xyz[3 * b] - ax;
    const dy = RADIUS_KM * xyz[3 * b + 1] - ay;
    const dz = RADIUS_KM * xyz[3 * b + 2] - az;
    const perSquare = 1 / (dx * dx + dy * dy + dz * dz + 1e-12);
    const most = reachKm * reachKm;
    let count = 0;
    for (let run = 0, length = bins.findRuns(xyz, a, b, reachKm); run < length; run += 2) {
      for (let at = runs[run], end = runs[run + 1]; at < end; at++) {
        const x = km[3 * at] - ax;
        const y = km[3 * at + 1] - ay;
        const z = km[3 * at + 2] - az;
        const ahead = (x * dx + y * dy + z * dz) * perSquare;
        // Clamped and counted without branches, which the processor would guess wrong half the time.
        const t = 0.5 * (Math.abs(ahead) - Math.abs(ahead - 1) + 1);
        const square = (x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy) + (z - t * dz) * (z - t * dz);
        point[count] = index[at];
        gapKm[count] = Math.sqrt(square);
        share[count] = t;
        count += +(square < most);
      }
    }
    return count;
  }
}
