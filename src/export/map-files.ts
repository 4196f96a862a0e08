// Layers as maps: as they are seen, or as data with a key to their values.
import { RADIUS_KM } from '../core/vector.ts';
import { SCALE_NOTE } from '../sim/heightmap/image.ts';
import { PROJECTION_LABELS } from '../maps/projection-names.ts';
import { layerById } from '../maps/layers.ts';
import { bandsOf, renderBlocks } from './blocks.ts';
import { jsonFile, type OutputFile, textFile } from './files.ts';
import { georeference } from './georeference.ts';
import { type MapFrame, mapGrid } from './map-grid.ts';
import { formatOf, type MapOrder } from './map-pixels.ts';
import { encodePng } from './png.ts';
import type { Tools } from './tasks.ts';

export function mapPng(order: MapOrder, { render, deflate }: Tools): AsyncGenerator<Uint8Array> {
  const { width, height } = mapGrid(order);
  const { key } = order;
  const isHeight = key && 'unit' in key && key.unit === 'm';
  const notes = isHeight
    ? { [SCALE_NOTE]: JSON.stringify({ blackM: key.offset, whiteM: key.offset + 0xffff * key.scale }) }
    : undefined;
  const blocks = renderBlocks(width, height, (block) => render('mapPixels', order, block));
  return encodePng({ width, height, format: formatOf(order), notes }, bandsOf(width, blocks), deflate);
}

const nameOf = ({ layerId }: MapOrder): string => layerId.replace(':', '-');

export function mapFiles(order: MapOrder, tools: Tools): OutputFile[] {
  const name = nameOf(order);
  return [
    { name: `${name}.png`, content: mapPng(order, tools) },
    ...(order.key ? [jsonFile(`${name}.json`, order.key)] : []),
    ...georeference(name, order, mapGrid(order)),
  ];
}

function describe(order: MapOrder): string {
  const { key } = order;
  const { label, help } = layerById(order.layerId);
  if (!key) return `${nameOf(order)}.png: ${label}, in colour. ${help}`;
  if ('classes' in key)
    return `${nameOf(order)}.png: ${label}, 8-bit. ${key.classes.map((name, pixel) => `${pixel} is ${name}`).join(', ')}.`;
  const scale = `${key.unit} = ${key.offset} + ${key.scale} × pixel, so 0 ${key.unit} is pixel ${-key.offset / key.scale}`;
  const offTheMap = key.nodata ? ` Pixel ${key.nodata} is off the map.` : '';
  return `${nameOf(order)}.png: ${label}, 16-bit and linear. ${scale}.${offTheMap}`;
}

export function aboutMaps(orders: MapOrder[], frame: MapFrame, radiusKm: number, code: string | null): OutputFile {
  const { width, height, pixelKm } = mapGrid(frame);
  const { region } = frame;
  const trueKm = Number(((pixelKm * radiusKm) / RADIUS_KM).toPrecision(3));
  const pixelSize = `A pixel is about ${trueKm} km from north to south.`;
  const lines = [
    `Maps from Orogen${code ? ` of the planet ${code}` : ''}. Its radius is ${radiusKm} km.`,
    `${PROJECTION_LABELS[frame.projection]}, ${width}×${height} pixels, north up. ${pixelSize}`,
    region
      ? `West ${region.westDeg}°, south ${region.southDeg}°, east ${region.eastDeg}°, north ${region.northDeg}°.`
      : 'The middle is at 0° longitude.',
    '',
    ...orders.map(describe),
    '',
    'A .json file is the key to its map. The .pgw and .aux.xml files place a map in GIS; keep them beside it.',
  ];
  return textFile('About.txt', `${lines.join('\n')}\n`);
}
