import {
  DataTexture,
  FloatType,
  RepeatWrapping,
  RGBAFormat,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  RedFormat,
  ShaderMaterial,
} from 'three';
import { clamp, mix } from '../core/math.ts';
import type { LonLat } from '../core/vector.ts';
import { FILM_HEIGHT, FILM_WIDTH } from '../maps/film-views.ts';
import { type Tile, TILE_PIXELS, TILE_VERTICES, type TileBounds } from '../maps/tiles.ts';
import { groundFragment, GROUND_VERTEX } from './ground-shader.ts';
import type { Dressing } from './tool.ts';
import type { Lens } from './lens.ts';
import { globeGeometry, project, shiftsOnSheet } from './tile-geometry.ts';

/** A whole planet's worth of four numbers, from the south-west corner. Half floats can be filtered everywhere. */
export function planetTexture(width: number, height: number): DataTexture {
  const texture = new DataTexture(null, width, height, RGBAFormat, FloatType);
  return Object.assign(texture, {
    internalFormat: 'RGBA16F',
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    wrapS: RepeatWrapping,
  });
}

/** Shared by all tiles. */
export function groundUniforms(): Record<'isGlobe' | 'isNatural' | 'isTinted', { value: boolean }> &
  Record<'exaggeration' | 'gridDeg' | 'filmKind', { value: number }> &
  Record<'tints' | 'film', { value: DataTexture }> {
  return {
    film: { value: planetTexture(FILM_WIDTH, FILM_HEIGHT) },
    filmKind: { value: 0 },
    isGlobe: { value: true },
    isNatural: { value: true },
    exaggeration: { value: 1 },
    gridDeg: { value: 0 },
    isTinted: { value: false },
    // A colour for each plate, multiplied by its opacity.
    tints: { value: new DataTexture(new Uint8Array(4 * 256), 256, 1) },
  };
}
export function upload(texture: DataTexture, pixels: Float32Array): void {
  if (texture.image.data === pixels) return;
  texture.image.data = pixels;
  texture.needsUpdate = true;
}

export type GroundUniforms = ReturnType<typeof groundUniforms>;

/** How many of a tile's vertices each shape skips. Only a tilted view shows ridges in profile. */
const STRIDES = { tilted: 1, globe: 4, map: 4, 'far side of the map': 4 };

/** One painted tile on the GPU. */
export class TileMesh {
  private readonly bounds: TileBounds;
  private readonly vertexM: Float32Array;
  private readonly material: ShaderMaterial;
  private dressedIn?: string;
  private readonly resources: { dispose(): void }[];
  private readonly shapes = new Map<keyof typeof STRIDES, Mesh>();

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
    this.material = new ShaderMaterial({ uniforms, vertexShader: GROUND_VERTEX, fragmentShader: groundFragment() });
    this.bounds = bounds;
    this.vertexM = vertexM;
    this.resources = [colours, plates, this.material];
  }

  private shape(name: keyof typeof STRIDES): Mesh {
    const known = this.shapes.get(name);
    if (known) return known;
    const geometry = globeGeometry(this.bounds, this.vertexM, STRIDES[name]);
    const mesh = Object.assign(new Mesh(geometry, this.material), { frustumCulled: false });
    this.resources.push(geometry);
    this.shapes.set(name, mesh);
    return mesh;
  }

  /** Its meshes, placed for this frame. */
  placed({ sheet, pose }: Lens, dressing?: Dressing): Mesh[] {
    if (dressing?.glsl !== this.dressedIn) {
      this.dressedIn = dressing?.glsl;
      // Otherwise three keeps the uniforms that it was first drawn with.
      this.material.dispose();
      Object.assign(this.material.uniforms, dressing?.uniforms);
      Object.assign(this.material, { fragmentShader: groundFragment(dressing?.glsl), needsUpdate: true });
    }
    if (!sheet) return [this.shape(pose.tiltDeg > 0 ? 'tilted' : 'globe')];
    return shiftsOnSheet(sheet, this.bounds, pose.lonDeg).map((shiftDeg, copy) => {
      const mesh = this.shape(copy === 0 ? 'map' : 'far side of the map');
      if (mesh.name !== sheet.key) project(mesh.geometry, sheet, shiftDeg);
      mesh.name = sheet.key;
      return mesh;
    });
  }

  heightM([lonDeg, latDeg]: LonLat): number {
    const { westDeg, northDeg, widthDeg, heightDeg } = this.bounds;
    const [across, down] = [(lonDeg - westDeg) / widthDeg, (northDeg - latDeg) / heightDeg].map(
      (share) => clamp(share, 0, 0.999_999) * (TILE_VERTICES - 1),
    );
    const along = (at: number): number => mix(this.vertexM[at], this.vertexM[at + 1], across % 1);
    const corner = Math.floor(down) * TILE_VERTICES + Math.floor(across);
    return mix(along(corner), along(corner + TILE_VERTICES), down % 1);
  }

  dispose(): void {
    for (const resource of this.resources) resource.dispose();
  }
}
