// The worn stumps of collisions that ended long ago, such as the Urals and the Appalachians.
import { indicesBetween, multiply, range } from '../../core/arrays.ts';
import { sin, PI } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { add, arcKm, cross, tangentAt, travel, type Vector, vectorAt } from '../../core/vector.ts';
import { soften } from '../../mesh/blur.ts';
import { type Curves, leftwardOf } from '../../mesh/borders.ts';
import { carry, measureNearness, untorn } from '../../mesh/distance.ts';
import { nearestCell } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

export interface OldBelts {
  acrossKm: Float32Array;
  heightM: Float32Array;
}

const CELLS_PER_BELT = 550;
const STEP_KM = 85;
const REACH_KM = 650;

/** A wandering arc with `middle` halfway along it. */
function drawPath(middle: Vector, random: Random): Vector[] {
  const steps = 26 + random.index(30);
  const [bend, sway, phase] = [random.between(-0.03, 0.03), random.between(0.02, 0.06), random.between(0, 2 * PI)];
  const course = random.heading(middle);
  const path = [travel(middle, course, (-STEP_KM * steps) / 2)];
  let heading = tangentAt(path[0], course);
  for (let step = 0; step < steps; step++) {
    const point = travel(path[step], heading, STEP_KM);
    heading = tangentAt(point, add(heading, cross(point, heading), bend + sway * sin(phase + step / 4.5)));
    path.push(point);
  }
  return path;
}

export function placeOldBelts(
  reference: SphereMesh,
  inlandKm: Float32Array,
  stress: Float32Array,
  random: Random,
): OldBelts {
  const interior = indicesBetween(inlandKm, 150);
  const middles: Vector[] = [];
  const solitude = (cell: number): number =>
    Math.min(3500, ...middles.map((middle) => arcKm(middle, vectorAt(reference.xyz, cell)))) - 6000 * stress[cell];
  while (middles.length < Math.round(interior.length / CELLS_PER_BELT)) {
    const cell = random.bestOf(5, () => interior[random.index(interior.length)], solitude);
    middles.push(vectorAt(reference.xyz, cell));
  }
  const paths = middles.map((middle) => drawPath(middle, random));
  const points = paths.flat();
  const heightsM = paths.flatMap((path) => {
    const peakM = random.between(650, 2000);
    return path.map((_, step) => peakM * Math.sqrt(sin((PI * (step + 0.1)) / (path.length - 0.8))));
  });
  const linked = (step: number): Int32Array =>
    Int32Array.from(paths.flatMap((path) => range(path.length).map((i) => (path[i + step] ? step : 0)))).map(
      (move, node) => node + move,
    );
  const links = { count: points.length, previous: linked(-1), next: linked(1) };
  const xyz = Float32Array.from(points.flat());
  let last = 0;
  const cells = Int32Array.from(points, (point) => (last = nearestCell(reference, point, last)));
  const curves = { ...links, xyz, leftward: leftwardOf(links, xyz), leftCell: cells, rightCell: cells };
  return beltsAlong(reference, curves, Float32Array.from(heightsM));
}

/** There is no belt at a node whose height is 0. */
export function beltsAlong(reference: SphereMesh, curves: Curves, heightsM: Float32Array): OldBelts {
  const near = measureNearness(reference, curves, REACH_KM, heightsM);
  const heightM = soften(reference, multiply(carry(near, heightsM), near.abreast));
  return { acrossKm: near.leftKm, heightM: multiply(heightM, untorn(reference, near.leftKm)) };
}
