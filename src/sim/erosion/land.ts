import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

/** Weathering wears land down to this, and no farther: only ice can move a coast. */
export const LOWEST_LAND_M = 0.5;

/** What a sculpting pass works on. It returns new heights, and leaves these as they are. */
export interface Terrain {
  mesh: SphereMesh;
  heightM: Float32Array;
  /** The cells above the sea. */
  land: Int32Array;
  /** Multiplies the power of rivers, where the rock is known. */
  erodibility?: Float32Array;
}
