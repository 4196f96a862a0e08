// Runoff, routed through the lakes to the sea.
import { orderFlow } from '../../mesh/flow-graph.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Climate } from '../climate/climate.ts';
import { type Drainage, NONE } from './drainage.ts';
import { RIVER_M3S } from './kinds.ts';
import { fillHollows, type Watershed } from './lakes.ts';
import { findRunoff } from './runoff.ts';
import { balanceInlandSeas } from './sea-level-lakes.ts';

export interface Water extends Pick<Watershed, 'order' | 'receiver' | 'lakeOf' | 'lakes' | 'yieldM3s' | 'areaScale'> {
  /** The year's mean flow out of each land cell. */
  dischargeM3s: Float32Array;
  isRiver: Uint8Array;
  /** The neighbour whose stream each cell carries on, or `NONE`. */
  mainInflow: Int32Array;
  /** The first cell of each river that leaves a lake at 0 m, and that lake. */
  outlets: [cell: number, lake: number][];
}

/** Gathers `sourcesM3s` downstream, and enters the flows of each lake above 0 m. */
function flowDown({ order, receiver, drying, lakeOf, lakes }: Watershed, sourcesM3s: Float32Array): Float32Array {
  const flowM3s = sourcesM3s.slice();
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    flowM3s[cell] *= 1 - drying[cell];
    if (lakeOf[cell] !== NONE && lakes[lakeOf[cell]].exit === cell) {
      const lake = lakes[lakeOf[cell]];
      lake.inflowM3s = flowM3s[cell];
      lake.evaporationM3s = lake.isClosed ? lake.inflowM3s : Math.min(lake.inflowM3s, lake.mostLossM3s);
      flowM3s[cell] = lake.outflowM3s = lake.inflowM3s - lake.evaporationM3s;
    }
    if (receiver[cell] !== cell) flowM3s[receiver[cell]] += flowM3s[cell];
  }
  return flowM3s;
}

export function routeWater(
  mesh: SphereMesh,
  heightM: Float32Array,
  dugM: Float32Array,
  drainage: Drainage,
  climate: Climate,
  radiusKm: number,
): Water {
  const cells = Int32Array.from(drainage.inlandSeas.flatMap((sea) => [...sea]));
  const watered = new Int32Array(drainage.order.length + cells.length);
  watered.set(drainage.order);
  watered.set(cells, drainage.order.length);
  const shed: Watershed = {
    ...drainage,
    ...findRunoff(mesh, heightM, watered, climate, radiusKm),
    mesh,
    heightM,
    dugM,
    receiver: drainage.receiver.slice(),
    lakeOf: new Int32Array(mesh.count).fill(NONE),
    lakes: [],
  };
  fillHollows(shed);
  shed.order = orderFlow(shed.receiver, shed.order);

  let dischargeM3s = flowDown(shed, shed.yieldM3s);
  const outlets = balanceInlandSeas(shed, dischargeM3s);
  if (outlets.length > 0) {
    const sourcesM3s = shed.yieldM3s.slice();
    for (const [cell, lake] of outlets) sourcesM3s[cell] += shed.lakes[lake].outflowM3s;
    shed.order = orderFlow(shed.receiver, shed.order);
    dischargeM3s = flowDown(shed, sourcesM3s);
  }
  const { order, receiver, lakeOf, lakes, yieldM3s, areaScale } = shed;
  return {
    order,
    receiver,
    lakeOf,
    lakes,
    yieldM3s,
    areaScale,
    dischargeM3s,
    outlets,
    ...findRivers(shed, dischargeM3s),
  };
}

/** A river stays one where it dwindles in a desert, but a lake's outflow starts anew. */
function findRivers(
  { order, receiver, lakeOf, lakes }: Watershed,
  dischargeM3s: Float32Array,
): Pick<Water, 'isRiver' | 'mainInflow'> {
  const isRiver = new Uint8Array(receiver.length);
  const mainInflow = new Int32Array(receiver.length).fill(NONE);
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    const below = receiver[cell];
    if (lakeOf[cell] !== NONE) isRiver[cell] = 0;
    if (dischargeM3s[cell] >= RIVER_M3S && (lakeOf[cell] === NONE || lakes[lakeOf[cell]].exit === cell))
      isRiver[cell] = 1;
    if (below === cell) continue;
    const rival = mainInflow[below];
    const wins = rival === NONE || (isRiver[cell] - isRiver[rival] || dischargeM3s[cell] - dischargeM3s[rival]) > 0;
    if (wins) mainInflow[below] = cell;
    isRiver[below] |= isRiver[cell];
  }
  return { isRiver, mainInflow };
}

/** The first cell of each river. A river runs until it meets a greater one, a lake or the sea. */
export function riverSources({ order, isRiver, mainInflow, lakeOf }: Water): Int32Array {
  return order.filter(
    (cell) => isRiver[cell] && (lakeOf[cell] !== NONE || mainInflow[cell] === NONE || !isRiver[mainInflow[cell]]),
  );
}
