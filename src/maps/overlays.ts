// What can be drawn over any layer. Lines are measured in pixels, so they stay thin at every zoom.
import { range } from '../core/arrays.ts';
import { hashToUnit } from '../core/hash.ts';
import { clamp, smoothstep } from '../core/math.ts';
import { chordKm, RADIUS_KM } from '../core/vector.ts';
import type { Sites, Vote } from '../mesh/sites.ts';
import type { CellGraph } from '../mesh/sphere-mesh.ts';
import type { PlateFacts } from '../sim/tectonics/cell-plates.ts';
import { blendColours } from './palettes.ts';
import type { Raster } from './window.ts';

const INK = 0x0b0f18;
const PLATE_TINT = 0.75;

/** A green and a blue for each plate, of the same tone. */
function plateColours(plate: number): [sea: number, land: number] {
  const [hue, tone] = [hashToUnit(plate), hashToUnit(plate + 500)];
  const toned = (base: number): number =>
    tone < 0.5 ? blendColours(base, INK, 0.9 * (0.5 - tone)) : blendColours(base, 0xffffff, 0.6 * (tone - 0.5));
  return [toned(blendColours(0x4a58b8, 0x2fa3b8, hue)), toned(blendColours(0x35956a, 0xc2c552, hue))];
}

/** Gives each plate its own shade: of green on land, and of blue at sea. */
export function tintPlates(colours: Int32Array, { label }: Vote, plateCount: number, elevationM: Float32Array): void {
  const tints = range(plateCount).flatMap(plateColours);
  for (let i = 0; i < colours.length; i++)
    colours[i] = blendColours(colours[i], tints[2 * label[i] + (elevationM[i] > 0 ? 1 : 0)], PLATE_TINT);
}

/** Thin lines between plates, and heavy ones between super-plates. */
export function drawPlateBorders(
  colours: Int32Array,
  { label, margin }: Vote,
  plates: PlateFacts[],
  { width, pixelKm }: Raster,
): void {
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (let i = width + 1; i < colours.length - width - 1; i++) {
    const gapPx = margin[i] / pixelKm;
    if (gapPx > 1.5) continue;
    const rivals = around.filter((step) => label[i + step] !== label[i]);
    if (rivals.length === 0) continue;
    const major = rivals.some((step) => plates[label[i + step]].superPlate !== plates[label[i]].superPlate);
    colours[i] = blendColours(colours[i], INK, major ? 0.95 * clamp(1.4 - gapPx, 0, 1) : 0.7 * clamp(1 - gapPx, 0, 1));
  }
}

/** The edges of the Voronoi cells. They fade as cells shrink to a pixel or two. */
export function drawCells(
  colours: Int32Array,
  mesh: CellGraph,
  xyz: Float32Array,
  { corners }: Sites,
  pixelKm: number,
): void {
  const { firstSlot, neighbours } = mesh;
  const ink = 0.2 + 0.45 * smoothstep(1.5, 7, mesh.spacingKm / pixelKm);
  const squaredGap = (point: number, cell: number): number => {
    const x = xyz[3 * point] - mesh.xyz[3 * cell];
    const y = xyz[3 * point + 1] - mesh.xyz[3 * cell + 1];
    const z = xyz[3 * point + 2] - mesh.xyz[3 * cell + 2];
    return x * x + y * y + z * z;
  };
  for (let i = 0; i < colours.length; i++) {
    let cell = corners[3 * i];
    let edgeKm = Infinity;
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      const other = neighbours[slot];
      const lead = squaredGap(i, other) - squaredGap(i, cell);
      if (lead >= 0) {
        edgeKm = Math.min(edgeKm, (RADIUS_KM * RADIUS_KM * lead) / (2 * chordKm(mesh.xyz, cell, other)));
        continue;
      }
      // The neighbour is nearer, so start again from it.
      cell = other;
      slot = firstSlot[cell] - 1;
      edgeKm = Infinity;
    }
    colours[i] = blendColours(colours[i], INK, ink * clamp(1 - edgeKm / pixelKm, 0, 1));
  }
}
