// The globe as binary glTF: a sphere one metre in radius with its relief raised, and one layer as its texture.
import { strToU8 } from 'fflate';
import { range, sum } from '../core/arrays.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { sampleSurface } from '../sim/surface/surface.ts';
import { pixelKmOf, pointsOf } from '../maps/window.ts';
import type { Fields } from '../world/fields.ts';

export const WIDEST_TEXTURE = 16_384;
const [COLUMNS, ROWS] = [384, 192];
const EXAGGERATION = 12;
const [FLOAT, UNSIGNED_INT, VERTEX_DATA, INDEX_DATA, CLAMPED] = [5126, 5125, 34_962, 34_963, 33_071];

/** Each vertex's place and normal, with y to the north and 0° longitude toward +z. */
export function globeVertices(fields: Fields): Float32Array[] {
  const stepDeg = 360 / COLUMNS;
  const window = {
    westDeg: -180,
    northDeg: 90,
    lonStepDeg: stepDeg,
    latStepDeg: stepDeg,
    width: COLUMNS + 1,
    height: ROWS + 1,
  };
  const xyz = pointsOf(window);
  const { elevationM } = sampleSurface(fields, xyz, pixelKmOf(window));
  const normals = xyz.map((_, i) => xyz[i - (i % 3) + ((i + 1) % 3)]);
  const lift = (vertex: number): number => 1 + (EXAGGERATION * Math.max(0, elevationM[vertex])) / 1000 / RADIUS_KM;
  return [normals.map((part, i) => part * lift(Math.floor(i / 3))), normals];
}

function triangles(): Uint32Array {
  const below = COLUMNS + 1;
  return Uint32Array.from(
    range(COLUMNS * ROWS).flatMap((quad) => {
      const row = Math.floor(quad / COLUMNS);
      // At a pole, one of a quad's triangles has no area.
      const steps = [...(row > 0 ? [0, below, 1] : []), ...(row < ROWS - 1 ? [1, below, below + 1] : [])];
      return steps.map((step) => quad + row + step);
    }),
  );
}

const padding = (length: number): number => -length & 3;

export function* encodeGlb([positions, normals]: Float32Array[], png: Uint8Array[]): Generator<Uint8Array> {
  const count = positions.length / 3;
  const uvs = Float32Array.from(
    range(count).flatMap((vertex) => [(vertex % (COLUMNS + 1)) / COLUMNS, Math.floor(vertex / (COLUMNS + 1)) / ROWS]),
  );
  const arrays = [positions, normals, uvs, triangles()];
  const lengths = [...arrays.map(({ byteLength }) => byteLength), sum(png.map(({ length }) => length))];
  const [min, max] = [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((axis) => positions.reduce((best, part, i) => (i % 3 === axis ? pick(best, part) : best), 0)),
  );
  const json = JSON.stringify({
    asset: { version: '2.0', generator: 'Orogen' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ name: 'Planet', mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0, roughnessFactor: 0.9 } }],
    textures: [{ source: 0, sampler: 0 }],
    samplers: [{ wrapT: CLAMPED }],
    images: [{ bufferView: 4, mimeType: 'image/png' }],
    accessors: [
      { bufferView: 0, componentType: FLOAT, count, type: 'VEC3', min, max },
      { bufferView: 1, componentType: FLOAT, count, type: 'VEC3' },
      { bufferView: 2, componentType: FLOAT, count, type: 'VEC2' },
      { bufferView: 3, componentType: UNSIGNED_INT, count: arrays[3].length, type: 'SCALAR' },
    ],
    bufferViews: lengths.map((byteLength, i) => ({
      buffer: 0,
      byteOffset: sum(lengths.slice(0, i)),
      byteLength,
      target: [VERTEX_DATA, VERTEX_DATA, VERTEX_DATA, INDEX_DATA][i],
    })),
    buffers: [{ byteLength: sum(lengths) }],
  });
  const text = strToU8(json + ' '.repeat(padding(json.length)));
  const binaryLength = sum(lengths) + padding(sum(lengths));
  const words = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);
  yield* [strToU8('glTF'), words(2, 28 + text.length + binaryLength, text.length), strToU8('JSON'), text];
  yield* [words(binaryLength), strToU8('BIN\0'), ...arrays.map(({ buffer }) => new Uint8Array(buffer)), ...png];
  yield new Uint8Array(padding(sum(lengths)));
}
