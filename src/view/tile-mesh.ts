import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  RedFormat,
  ShaderMaterial,
} from 'three';
import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { gridOver, type Tile, TILE_PIXELS, TILE_VERTICES, type TileBounds } from '../maps/tiles.ts';
import { pointsOf } from '../maps/window.ts';
import { GROUND_FRAGMENT, GROUND_VERTEX } from './ground-shader.ts';
import type { Lens } from './lens.ts';

/** Shared by all tiles. */
export function groundUniforms(): Record<'isGlobe' | 'isNatural', { value: boolean }> &
  Record<'exaggeration' | 'centreLonDeg' | 'gridDeg' | 'litPlate', { value: number }> {
  return {
    isGlobe: { value: true },
    isNatural: { value: true },
    exaggeration: { value: 1 },
    centreLonDeg: { value: 0 },
    gridDeg: { value: 0 },
    litPlate: { value: -1 },
  };
}
export type GroundUniforms = ReturnType<typeof groundUniforms>;

/** The outermost vertices repeat the edge, lower down: a skirt that hides cracks between tiles of different sizes. */
const SIDE = TILE_VERTICES + 2;
const SKIRT_DEPTH = 0.02;

const TRIANGLES = Uint16Array.from(
  Array.from({ length: (SIDE - 1) * (SIDE - 1) }, (_, quad) => quad + Math.floor(quad / (SIDE - 1))).flatMap((corner) =>
    [0, SIDE, 1, 1, SIDE, SIDE + 1].map((step) => corner + step),
  ),
);

function geometryOf(bounds: TileBounds, vertexM: Float32Array): BufferGeometry {
  const grid = gridOver(bounds, TILE_VERTICES);
  const points = pointsOf(grid);
  const position = new BufferAttribute(new Float32Array(3 * SIDE * SIDE), 3);
  const [uv, lonLat, lift] = Array.from({ length: 3 }, () => new BufferAttribute(new Float32Array(2 * SIDE * SIDE), 2));
  const last = TILE_VERTICES - 1;
  for (let vertex = 0; vertex < SIDE * SIDE; vertex++) {
    const across = (vertex % SIDE) - 1;
    const down = Math.floor(vertex / SIDE) - 1;
    const column = clamp(across, 0, last);
    const row = clamp(down, 0, last);
    const at = row * TILE_VERTICES + column;
    const drop = column === across && row === down ? 0 : SKIRT_DEPTH * bounds.heightDeg * RADIANS_PER_DEGREE;
    position.setXYZ(vertex, points[3 * at], points[3 * at + 1], points[3 * at + 2]);
    uv.setXY(vertex, column / last, row / last);
    lonLat.setXY(vertex, grid.westDeg + column * grid.lonStepDeg, grid.northDeg - row * grid.latStepDeg);
    lift.setXY(vertex, vertexM[at] / 1000 / RADIUS_KM, -drop);
  }
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(TRIANGLES, 1));
  for (const [name, attribute] of Object.entries({ position, uv, lonLat, lift }))
    geometry.setAttribute(name, attribute);
  return geometry;
}

/** One painted tile on the GPU. */
export class TileMesh {
  private readonly bounds: TileBounds;
  private readonly resources: { dispose(): void }[];
  /** The second is for the far edge of the map, when the tile lies across its cut. */
  private readonly meshes: Mesh[];

  constructor(bounds: TileBounds, { rgba, plate, vertexM }: Tile, shared: GroundUniforms) {
    const colours = new DataTexture(new Uint8Array(rgba.buffer), TILE_PIXELS, TILE_PIXELS);
    Object.assign(colours, {
      magFilter: LinearFilter,
      minFilter: LinearMipmapLinearFilter,
      generateMipmaps: true,
      anisotropy: 4,
      needsUpdate: true,
    });
    const plates = new DataTexture(plate, TILE_PIXELS, TILE_PIXELS, RedFormat);
    plates.needsUpdate = true;
    const uniforms = { ...shared, colours: { value: colours }, plates: { value: plates } };
    const material = new ShaderMaterial({ uniforms, vertexShader: GROUND_VERTEX, fragmentShader: GROUND_FRAGMENT });
    const geometry = geometryOf(bounds, vertexM);
    this.bounds = bounds;
    this.resources = [colours, plates, material, geometry];
    this.meshes = [0, 1].map(() => Object.assign(new Mesh(geometry, material), { frustumCulled: false }));
  }

  /** Its meshes, placed for this frame. */
  placed({ projection, pose }: Lens): Mesh[] {
    const { westDeg, widthDeg } = this.bounds;
    const onMap = (shiftDeg: number): boolean =>
      Math.abs(westDeg + widthDeg / 2 + shiftDeg - pose.lonDeg) < 180 + widthDeg / 2;
    const shiftsDeg = projection === 'globe' ? [0] : [-360, 0, 360].filter(onMap);
    return shiftsDeg.map((shiftDeg, copy) => {
      this.meshes[copy].position.x = shiftDeg;
      return this.meshes[copy];
    });
  }

  dispose(): void {
    for (const resource of this.resources) resource.dispose();
  }
}
