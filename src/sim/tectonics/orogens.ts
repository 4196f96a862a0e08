// What closing borders between super-plates build. Oceanic crust sinks under continental; otherwise density decides.
import { indicesBetween, multiply, sum } from '../../core/arrays.ts';
import { bell, clamp, cusp, mix, smoothstep } from '../../core/math.ts';
import type { Noise } from '../../core/noise.ts';
import { AXES, displace } from '../../core/points.ts';
import { soften } from '../../mesh/blur.ts';
import { smoothAlong } from '../../mesh/borders.ts';
import { carry, untorn } from '../../mesh/distance.ts';
import { Sites } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Boundaries, Boundary } from './boundaries.ts';

/** Fields of the reference mesh. Heights are those of the landform where it is greatest. */
export interface Orogens {
  /** From the border into the upper plate; negative on the sinking one. */
  acrossKm: Float32Array;
  /** The same without a sign, and so without tears. */
  awayKm: Float32Array;
  /** Where the front range peaks, and how far behind it the back range does. */
  crestKm: Float32Array;
  widthKm: Float32Array;
  rangeM: Float32Array;
  plateauM: Float32Array;
  /** The share of its height that the land loses to the weight of the range beside it. */
  foreland: Float32Array;
  trenchM: Float32Array;
  /** From 0 to 1: how fully an island arc stands here. */
  arc: Float32Array;
  backArc: Float32Array;
  /** From 0 to 1: compression, spreading far into the upper plate. */
  stress: Float32Array;
  /** From 0 to 1: how strongly the nearest border builds mountains. */
  power: Float32Array;
  subduction: Float32Array;
  /** What the planet's budget of mountains multiplied the belts by. */
  allowance: number;
}

const CRUST_PROBE_KM = 330;
/** Continental crust outweighs any difference in density, in kg/m³. */
const CONTINENT_BUOYANCY = 150;
const COASTAL_RANGE_M = 4400;
const COLLISION_RANGE_M = 5100;
const PLATEAU_M = 4500;
const TRENCH_M = 3300;
/** The summed width of belts at their nodes, for each reference cell of land, that gives Earth's share of mountains. */
const BELT_KM_PER_LAND_CELL = 39;
const STRESS_REACH_KM = 2600;

/** For each node, how continental the crust is on one side: 1 for the left, -1 for the right. */
function crustBeside(reference: SphereMesh, major: Boundary, inlandKm: Float32Array, side: number): Float32Array {
  const leftward = AXES.map((_, axis) => major.closingMmYr.map((_closing, node) => major.leftward[3 * node + axis]));
  const probes = Sites.locate(reference, displace(major.xyz, leftward, side * CRUST_PROBE_KM));
  const continental = probes.read(inlandKm).map((km) => smoothstep(-190, 30, km));
  return smoothAlong(major, continental, 10);
}

type NodeStyle = Record<'upperSide' | 'power' | 'collision' | 'upperLand' | 'widthKm' | 'rangeM', Float32Array>;

function styleNodes(
  reference: SphereMesh,
  { major, vigour: power, tapers }: Boundaries,
  inlandKm: Float32Array,
  noise: Noise,
): NodeStyle {
  const [left, right] = [1, -1].map((side) => crustBeside(reference, major, inlandKm, side));
  const buoyancy = major.leftLightness.map(
    (lightness, node) => lightness + CONTINENT_BUOYANCY * (left[node] - right[node]),
  );
  const upperSide = smoothAlong(major, buoyancy, 16).map((value) => (value > 0 ? 1 : -1));

  const collision = left.map((crust, node) => Math.min(crust, right[node]));
  const upperLand = upperSide.map((side, node) => (side > 0 ? left[node] : right[node]));
  const isEnd = (node: number): boolean => tapers[node] === 1;
  // Only the middle of a long front on land piles up a wide plateau.
  const front = smoothAlong(
    major,
    power.map((strength, node) => (isEnd(node) ? 0 : strength * upperLand[node])),
    100,
  );
  const widthKm = noise
    .fractal(major.xyz, { name: 'orogen width', longestKm: 6500, shortestKm: 2500 })
    .map(
      (spread, node) =>
        mix(620, 1300, collision[node]) * front[node] * Math.sqrt(front[node]) * smoothstep(-1.3, 1.3, spread),
    );
  const rangeM = noise
    .fractal(major.xyz, { name: 'orogen height', longestKm: 3000, shortestKm: 1200 })
    .map(
      (swell, node) =>
        mix(COASTAL_RANGE_M, COLLISION_RANGE_M, collision[node]) * mix(0.62, 1.1, smoothstep(-1.5, 1.2, swell)),
    );
  // Belts swell and pinch along their length, and ease off toward the junctions where they end.
  const easing = smoothAlong(
    major,
    power.map((_, node) => (isEnd(node) ? -5 : 1)),
    24,
  );
  const pulse = noise.fractal(major.xyz, { name: 'orogen pulse', longestKm: 2600 });
  const varied = power.map(
    (strength, node) =>
      strength * mix(0.45, 1, smoothstep(-1.5, 0.1, pulse[node])) * mix(0.5, 1, smoothstep(-0.4, 0.9, easing[node])),
  );
  return { upperSide, power: varied, collision, upperLand, widthKm, rangeM };
}

function allowanceFor({ power, upperLand, widthKm }: NodeStyle, landCells: number): number {
  const beltKm = sum(power.map((strength, node) => strength * upperLand[node] * (450 + widthKm[node])));
  return clamp((BELT_KM_PER_LAND_CELL * landCells) / (beltKm + 1), 0.35, 1.35);
}

/**
 * Where chance has put belts all over the land, the weaker ones fade and plateaus narrow; where it has put few, they
 * widen.
 */
function withinBudget(style: NodeStyle, allowance: number): NodeStyle {
  const { power, upperLand, widthKm } = style;
  const fading = Math.max(0, 1 - allowance);
  return {
    ...style,
    widthKm: widthKm.map((km) => km * allowance),
    power: power.map(
      (strength, node) => strength * (1 - fading * upperLand[node] * (1.25 - 0.9 * strength * strength)),
    ),
  };
}

export function raiseOrogens(
  reference: SphereMesh,
  boundaries: Boundaries,
  inlandKm: Float32Array,
  noise: Noise,
  settledAllowance?: number,
): Orogens {
  const { nearConvergent } = boundaries;
  const wanted = styleNodes(reference, boundaries, inlandKm, noise);
  const allowance = settledAllowance ?? allowanceFor(wanted, indicesBetween(inlandKm, 0).length);
  const style = withinBudget(wanted, allowance);
  const blend = (nodeValues: Float32Array): Float32Array => soften(reference, carry(nearConvergent, nodeValues));
  const acrossKm = multiply(carry(nearConvergent, style.upperSide, 1), nearConvergent.leftKm);
  const power = soften(reference, multiply(carry(nearConvergent, style.power), nearConvergent.abreast));
  const [collision, upperLand, widthKm, fullRangeM] = [
    style.collision,
    style.upperLand,
    style.widthKm,
    style.rangeM,
  ].map(blend);
  const intact = untorn(reference, acrossKm);
  const blank = (): Float32Array => new Float32Array(reference.count);
  const [crestKm, rangeM, plateauM, foreland, trenchM, arc, backArc, stress, subduction] = Array.from(
    { length: 9 },
    blank,
  );
  for (let cell = 0; cell < reference.count; cell++) {
    crestKm[cell] = mix(290, 90, collision[cell]);
    const strength = power[cell];
    if (strength === 0) continue;
    const km = acrossKm[cell];
    const behindKm = km - crestKm[cell];
    const onLand = upperLand[cell] * strength;
    const atSea = (1 - upperLand[cell]) * Math.sqrt(strength);
    const width = widthKm[cell];
    if (behindKm > -450 && behindKm < width + 600) rangeM[cell] = fullRangeM[cell] * onLand * intact[cell];
    plateauM[cell] =
      PLATEAU_M *
      onLand *
      smoothstep(80, 850, width) *
      smoothstep(-120, 60, behindKm) *
      smoothstep(width + 220, width - 80, behindKm);
    foreland[cell] = onLand * (bell((behindKm - width - 520) / 380) + collision[cell] * bell((behindKm + 400) / 380));
    if (Math.abs(km) < 520) trenchM[cell] = TRENCH_M * strength * (1 - collision[cell]) * intact[cell];
    if (km > -150 && km < 1100) arc[cell] = atSea * intact[cell];
    backArc[cell] = atSea * bell((km - 560) / 420);
    stress[cell] = onLand * cusp(behindKm / (behindKm > 0 ? STRESS_REACH_KM : 700));
    subduction[cell] = Math.sqrt(strength) * (1 - collision[cell]) * smoothstep(650, 350, Math.abs(km));
  }
  const soft = (values: Float32Array): Float32Array => soften(reference, values);
  return {
    allowance,
    acrossKm,
    awayKm: nearConvergent.km,
    crestKm,
    widthKm,
    rangeM,
    trenchM,
    arc,
    power,
    subduction,
    plateauM: soft(plateauM),
    foreland: soft(foreland),
    backArc: soft(backArc),
    stress: soft(stress),
  };
}
