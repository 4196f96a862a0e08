// The broad swells, basins and shields of continents far from any border.
import { mix, smoothstep } from '../../core/math.ts';
import type { Noise } from '../../core/noise.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

export interface Interior {
  /** How high the land stands once it is well away from the sea. */
  platformM: Float32Array;
  /** Above 0 lies tableland, which ends in escarpments. At sea, the highest values make oceanic plateaus. */
  upland: Float32Array;
  /** From 0 on plains to 1 on shields. */
  hilliness: Float32Array;
  /** The slow rise and fall that the mantle gives the sea floor. */
  dynamicM: Float32Array;
}

export function shapeInterior({ count, xyz }: SphereMesh, noise: Noise): Interior {
  const swell = noise.fractal(xyz, { name: 'swell', longestKm: 6500, shortestKm: 1400, gain: 0.6 });
  const upland = noise.fractal(xyz, { name: 'upland', longestKm: 3600, shortestKm: 800, gain: 0.55 });
  const hilliness = noise.fractal(xyz, { name: 'shield', longestKm: 3000, shortestKm: 1300, gain: 0.7 });
  const platformM = new Float32Array(count);
  const dynamicM = new Float32Array(count);
  for (let cell = 0; cell < count; cell++) {
    const high = smoothstep(-1.6, 2.6, swell[cell]);
    platformM[cell] = mix(230, 950, high * high);
    dynamicM[cell] = 170 * swell[cell];
    upland[cell] = 0.75 * upland[cell] + 0.5 * swell[cell] - 1;
    hilliness[cell] = smoothstep(0.05, 1.8, 0.8 * hilliness[cell] + 0.45 * swell[cell]);
  }
  return { platformM, upland, hilliness, dynamicM };
}
