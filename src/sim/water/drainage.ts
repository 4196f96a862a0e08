// The part of the water's way that the relief alone decides, and that can be found while the climate is still running.
import { indicesBetween } from '../../core/arrays.ts';
import { addSwellsOnFlats } from '../../mesh/flats.ts';
import { type FlowGraph, routeFlow } from '../../mesh/flow-graph.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { findInlandSeas } from './inland-seas.ts';

export const NONE = -1;

export interface Drainage extends Pick<FlowGraph, 'order' | 'receiver'> {
  /** For a land cell below a pass on its way to the sea, the last cell before that pass. Otherwise `NONE`. */
  hollow: Int32Array;
  inlandSeas: Int32Array[];
}

function findHollows({ order, receiver }: FlowGraph, heightM: Float32Array): Int32Array {
  const hollow = new Int32Array(heightM.length).fill(NONE);
  const brimM = new Float32Array(heightM.length);
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const below = receiver[cell];
    const damM = below === cell ? Infinity : brimM[below];
    brimM[cell] = Math.max(heightM[cell], damM);
    if (heightM[cell] < damM) hollow[cell] = hollow[below] === NONE ? cell : hollow[below];
  }
  return hollow;
}

/** `valleyM` is how far the way through each cell lies below its height. */
export function findDrainage(mesh: SphereMesh, heightM: Float32Array, valleyM: Float32Array): Drainage {
  const land = indicesBetween(heightM, 0);
  const routedM = heightM.slice();
  for (let i = 0; i < land.length; i++) routedM[land[i]] = Math.max(0.1, heightM[land[i]] - valleyM[land[i]]);
  addSwellsOnFlats(mesh, routedM, land);
  const flow = routeFlow(mesh, routedM, land);
  const { order, receiver } = flow;
  return { order, receiver, hollow: findHollows(flow, heightM), inlandSeas: findInlandSeas(mesh, heightM) };
}
