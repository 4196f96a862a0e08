// Holds a copy of the planet on screen, and paints and probes it, even while the next one is being built.
import { expose } from 'comlink';
import { withScratch } from '../core/scratch.ts';
import type { LonLat } from '../core/vector.ts';
import type { Classes, Layer } from '../maps/layer.ts';
import { layerById } from '../maps/layers.ts';
import { opaque, paintTile, paintWindow } from '../maps/paint.ts';
import { type Reading, readLayer, samplePlaces } from '../maps/probe.ts';
import type { Style } from '../maps/style.ts';
import type { Tile, TileBounds } from '../maps/tiles.ts';
import { worldRows } from '../maps/window.ts';
import { type Curves, traceBorders } from '../mesh/borders.ts';
import { eachMonth } from '../sim/climate/grid.ts';
import { LocalClimate } from '../sim/climate/local.ts';
import { readLabels } from '../sim/painted/label-map.ts';
import { FINEST_KM } from '../sim/surface/surface.ts';
import type { Lake } from '../sim/water/lakes.ts';
import type { FieldId, Fields } from '../world/fields.ts';

/** Names a planet by the keys of its fields, so that two planets can share those that are the same. */
export type FieldKeys = Partial<Record<FieldId, string>>;

export interface PlaceClimate {
  monthlyC: number[];
  monthlyMm: number[];
  /** An index into `KOPPEN_CODES`. */
  koppen: number;
}

export interface Place {
  elevationM: number;
  riverM3s: number;
  lake?: Lake;
  plate?: number;
  /** An index into the overlay's marks, or -1. */
  mark: number;
  reading: Reading;
  climate?: PlaceClimate;
}

/** With the plates on each side of each node. */
export interface PlateBorders extends Pick<Curves, 'xyz' | 'leftward' | 'next'> {
  left: Int32Array;
  right: Int32Array;
}

export interface Extras {
  flow?: ReturnType<NonNullable<Layer['flow']>>;
  classes?: Classes;
}

const held = new Map<string, unknown>();

function fieldsOf(keys: FieldKeys): Fields {
  return Object.fromEntries(Object.entries(keys).map(([field, key]) => [field, held.get(key)])) as unknown as Fields;
}

function climateOf(local: LocalClimate): PlaceClimate {
  return {
    monthlyC: eachMonth((month) => local.temperatureC(month)[0]),
    monthlyMm: eachMonth((month) => local.rainMm(month)[0]),
    koppen: local.koppen()[0],
  };
}

const painter = {
  /** One is the planet worker's, so that fields never pass through the page. */
  listen(ports: MessagePort[]): void {
    for (const port of ports) expose(painter, port);
  },
  lacks(keys: string[]): string[] {
    return keys.filter((key) => !held.has(key));
  },
  hold(entries: [key: string, value: unknown][]): void {
    for (const [key, value] of entries) held.set(key, value);
  },
  keepOnly(keys: string[]): void {
    for (const key of held.keys()) if (!keys.includes(key)) held.delete(key);
  },
  paint(keys: FieldKeys, layerId: string, style: Style, bounds: TileBounds): Tile {
    // Copied, since handing a buffer over would slow every typed array of this thread from then on.
    return withScratch(() => paintTile(fieldsOf(keys), layerById(layerId), style, bounds));
  },
  /** The whole planet, small. */
  thumbnail(keys: FieldKeys, width: number): Uint8ClampedArray {
    return opaque(paintWindow(fieldsOf(keys), layerById('terrain'), worldRows(width, 0, width / 2)));
  },
  plateBorders(keys: FieldKeys): PlateBorders {
    const { mesh, plateMap } = fieldsOf(keys);
    const { xyz, leftward, next, leftCell, rightCell } = traceBorders(mesh, plateMap.cellPlate, 12);
    const [left, right] = [leftCell, rightCell].map((cells) => cells.map((cell) => plateMap.cellPlate[cell]));
    return { xyz, leftward, next, left, right };
  },
  /** What the page draws of a layer beside its tiles. */
  extras(keys: FieldKeys, layerId: string): Extras {
    const [layer, fields] = [layerById(layerId), fieldsOf(keys)];
    return { flow: layer.flow?.(fields), classes: layer.legend ? undefined : layer.classesOf?.(fields) };
  },
  /** A river counts as under the pointer if it would be drawn there at pixels of `pointerKm`. */
  probe(keys: FieldKeys, layerId: string, place: LonLat, pointerKm = FINEST_KM): Place {
    const fields = fieldsOf(keys);
    const samples = samplePlaces(fields, [place]);
    samples.streams = samplePlaces(fields, [place], pointerKm).streams;
    const { index, wetness } = samples.lakes;
    return {
      elevationM: samples.elevationM[0],
      riverM3s: samples.streams.dischargeM3s[0],
      lake: wetness[0] > 0 ? fields.channels.lakes[index[0]] : undefined,
      plate: keys.plateMap
        ? samples.sites.vote(fields.plateMap.cellPlate, fields.plateMap.marginKm).label[0]
        : undefined,
      mark: keys.sheet ? readLabels(fields.sheet, samples.base.xyz)[0] - 1 : -1,
      climate: keys.climate
        ? climateOf(new LocalClimate(fields.climate, samples.sites.xyz, samples.elevationM))
        : undefined,
      reading: readLayer(layerById(layerId), samples, fields)[0],
    };
  },
};

export type Painter = typeof painter;
expose(painter);
