// What a frame holds: the tiles, the sky, and the values that their shaders read.
import { Group, Scene } from 'three';
import type { Vector } from '../core/vector.ts';
import { ROOT_TILES, TILE_PIXELS, TILE_VERTICES } from '../maps/tiles.ts';
import type { Display } from './display.ts';
import type { Lens } from './lens.ts';
import { createSky } from './sky.ts';
import { groundUniforms, TileMesh, upload } from './tile-mesh.ts';

/** Closer than this a plate fills the view, and lighting it would only wash out the picture. */
const LIT_PLATE_ZOOM = 2.5;

export class PlanetScene {
  readonly uniforms = groundUniforms();
  private readonly ground = new Group();
  private readonly sun: { value: Vector } = { value: [0, 0, 0] };
  private readonly sky = new Group();
  private readonly scene = new Scene().add(this.ground, this.sky);

  arrange(tiles: TileMesh[], isNatural: boolean, lens: Lens, display: Display): Scene {
    const { uniforms, ground } = this;
    const { film, dressing } = display;
    ground.clear();
    for (const tile of tiles) ground.add(...tile.placed(lens, dressing));
    if (dressing && !lens.sheet) ground.add(dressing.sky);
    uniforms.isGlobe.value = !lens.sheet;
    this.sky.visible = uniforms.isGlobe.value && tiles.length > 0;
    uniforms.isNatural.value = film ? film.view === 'elevation' : isNatural;
    uniforms.exaggeration.value = film ? 0 : lens.exaggeration;
    uniforms.filmKind.value = !film ? 0 : film.view === 'elevation' ? 1 : 2;
    if (film) upload(uniforms.film.value, film.pixels);
    this.sun.value = dressing?.sun ?? [0, 0, 0];
    uniforms.gridDeg.value = display.gridDeg;
    this.tintPlates(lens.pose.zoom < LIT_PLATE_ZOOM ? display.litPlate : undefined, display.tints);
    return this.scene;
  }

  /**
   * Called once, first. It gives a scene that uses every usual shader. Its tile is never disposed of, so that three
   * keeps the ground's.
   */
  prepare(lens: Lens, display: Display): Scene {
    this.sky.add(createSky(this.sun));
    const pixels = TILE_PIXELS * TILE_PIXELS;
    const blank = {
      rgba: new Uint8ClampedArray(4 * pixels),
      plate: new Uint8Array(pixels),
      vertexM: new Float32Array(TILE_VERTICES * TILE_VERTICES),
    };
    return this.arrange([new TileMesh(ROOT_TILES[1], blank, this.uniforms)], true, lens, display);
  }

  private tintPlates(litPlate: number | undefined, colours: Display['tints']): void {
    const { tints, isTinted } = this.uniforms;
    const bytes = (tints.value.image.data as Uint8Array).fill(0);
    const tint = (plate: number, colour: number, opacity: number): void =>
      bytes.set(
        [colour >> 16, (colour >> 8) & 255, colour & 255, 255].map((part) => opacity * part),
        4 * plate,
      );
    if (litPlate !== undefined) tint(litPlate, 0xffffff, 0.11);
    for (const [plate, colour] of colours ?? []) tint(plate, colour, 0.55);
    tints.value.needsUpdate = isTinted.value = bytes.some(Boolean);
  }
}
