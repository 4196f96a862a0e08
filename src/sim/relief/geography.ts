// The relief as the climate sees it. It is read before erosion and apart from the mesh, so climate need not wait for
// them.
import { fromLonLat } from '../../core/vector.ts';
import { blank, CELLS, COLUMNS, LAT_DEG, STEP_DEG } from '../climate/grid.ts';
import type { Geography } from '../climate/world.ts';

/** Two points in each cell of the grid, on a diagonal. */
const OFFSETS_DEG = [-STEP_DEG / 4, STEP_DEG / 4];
export const SAMPLE_SPACING_KM = 130;

/** Where the relief is read for the climate. */
export function samplePoints(): Float32Array {
  const xyz = new Float32Array(6 * CELLS);
  OFFSETS_DEG.forEach((offsetDeg, sample) => {
    const meridians = Array.from({ length: COLUMNS }, (_, column) =>
      fromLonLat([(column + 0.5) * STEP_DEG - 180 + offsetDeg, 0]),
    );
    LAT_DEG.forEach((latDeg, row) => {
      const [ring, , z] = fromLonLat([0, latDeg + offsetDeg]);
      for (let column = 0, at = 6 * row * COLUMNS + 3 * sample; column < COLUMNS; column++, at += 6) {
        xyz[at] = ring * meridians[column][0];
        xyz[at + 1] = ring * meridians[column][1];
        xyz[at + 2] = z;
      }
    });
  });
  return xyz;
}

/** From heights at the `samplePoints`. */
export function geographyOf(sampledM: Float32Array): Geography {
  const [land, heightM] = [blank(), blank()];
  for (let i = 0; i < sampledM.length; i++) {
    if (sampledM[i] <= 0) continue;
    land[i >> 1] += 0.5;
    heightM[i >> 1] += 0.5 * sampledM[i];
  }
  return { land, heightM };
}
