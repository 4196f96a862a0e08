// Inland seas are lakes whose level the map has fixed at 0 m. One that gets more than it evaporates has an outlet.
import { sum } from '../../core/arrays.ts';
import { reverseFlow } from '../../mesh/flow-graph.ts';
import { NONE } from './drainage.ts';
import { addLake, type Watershed } from './lakes.ts';

/** For each cell, the first lake that its water meets, or `NONE` if it runs straight to the ocean. */
function firstLakes({ order, receiver, lakeOf }: Watershed): Int32Array {
  const first = lakeOf.slice();
  for (let i = 0; i < order.length; i++) if (first[order[i]] === NONE) first[order[i]] = first[receiver[order[i]]];
  return first;
}

/** For each lake from `firstSea` on, the lowest pair of cells where its basin meets one that runs to the ocean. */
function lowestPasses(shed: Watershed, firstSea: number): Map<number, [inside: number, outside: number]> {
  const { order, heightM, mesh } = shed;
  const first = firstLakes(shed);
  const passes = new Map<number, [number, number]>();
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    if (first[cell] < firstSea) continue;
    for (let slot = mesh.firstSlot[cell]; slot < mesh.firstSlot[cell + 1]; slot++) {
      const other = mesh.neighbours[slot];
      if (first[other] !== NONE) continue;
      const best = passes.get(first[cell]);
      if (!best || heightM[cell] + heightM[other] < heightM[best[0]] + heightM[best[1]])
        passes.set(first[cell], [cell, other]);
    }
  }
  return passes;
}

/** Adds the inland seas to the lakes, and gives for each outlet its first cell and the lake that it drains. */
export function balanceInlandSeas(shed: Watershed, flowM3s: Float32Array): [cell: number, lake: number][] {
  const { inlandSeas, lakes, receiver, heightM } = shed;
  const firstSea = lakes.length;
  for (const cells of inlandSeas) {
    addLake(shed, cells, { levelM: 0, exit: cells[0], isClosed: true });
    const lake = lakes[lakes.length - 1];
    lake.evaporationM3s = lake.inflowM3s = sum(Array.from(cells, (cell) => flowM3s[cell]));
  }
  const outlets: [number, number][] = [];
  for (const [index, [inside, outside]] of lowestPasses(shed, firstSea)) {
    const lake = lakes[index];
    const mostM3s = lake.mostLossM3s;
    let shore = inside;
    while (heightM[receiver[shore]] > 0) shore = receiver[shore];
    if (lake.inflowM3s <= mostM3s) continue;
    // The valley that led into the lake now leads out of it.
    lake.inflowM3s -= flowM3s[shore];
    lake.evaporationM3s = Math.min(lake.inflowM3s, mostM3s);
    lake.outflowM3s = lake.inflowM3s - lake.evaporationM3s;
    lake.isClosed = false;
    reverseFlow(receiver, inside, shore, outside);
    outlets.push([shore, index]);
  }
  return outlets;
}
