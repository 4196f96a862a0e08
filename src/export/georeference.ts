// The files beside a map that place it for GIS: a world file, and GDAL's own for the projection and the values' scale.
import { RADIUS_KM } from '../core/vector.ts';
import type { ProjectionId } from '../maps/projection-names.ts';
import { type OutputFile, textFile } from './files.ts';
import type { MapGrid } from './map-grid.ts';
import type { MapOrder } from './map-pixels.ts';

/** Each projection as PROJ names it. GIS knows only Earth, so maps are placed on a sphere of its size. */
function projString(projection: ProjectionId, [lonDeg, latDeg]: MapGrid['centre']): string {
  const names = {
    equirectangular: undefined,
    mercator: `merc +lon_0=${lonDeg}`,
    robinson: `robin +lon_0=${lonDeg}`,
    'winkel-tripel': `wintri +lon_0=${lonDeg} +lat_1=50.459776`,
    'equal-earth': `eqearth +lon_0=${lonDeg}`,
    mollweide: `moll +lon_0=${lonDeg}`,
    orthographic: `ortho +lon_0=${lonDeg} +lat_0=${latDeg}`,
    'north-polar': 'aeqd +lat_0=90',
    'south-polar': 'aeqd +lat_0=-90',
  };
  return names[projection] ? `+proj=${names[projection]} +R=${1000 * RADIUS_KM} +units=m` : 'EPSG:4326';
}

/** PROJ draws Robinson's map this much smaller than d3 does. */
const ROBINSON_SCALE = 0.8487;

export function georeference(name: string, { projection, key }: MapOrder, grid: MapGrid): OutputFile[] {
  const unit = grid.sheet ? 1000 * RADIUS_KM * (projection === 'robinson' ? ROBINSON_SCALE : 1) : 1;
  const { left, top, step } = grid;
  const lines = [step, 0, 0, -step, left + step / 2, top - step / 2].map((value) => `${value * unit}\n`);
  const band = [
    key?.nodata !== undefined && `<NoDataValue>${key.nodata}</NoDataValue>`,
    key &&
      'scale' in key &&
      `<UnitType>${key.unit}</UnitType><Offset>${key.offset}</Offset><Scale>${key.scale}</Scale>`,
  ].filter(Boolean);
  const system = `<SRS>${projString(projection, grid.centre)}</SRS>`;
  return [
    textFile(`${name}.pgw`, lines.join('')),
    textFile(
      `${name}.png.aux.xml`,
      `<PAMDataset>\n  ${system}\n  <PAMRasterBand band="1">${band.join('')}</PAMRasterBand>\n</PAMDataset>\n`,
    ),
  ];
}
