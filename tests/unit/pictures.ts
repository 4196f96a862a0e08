// Makes picture files for tests.
import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import encodeJpeg, { init as initJpeg } from '@jsquash/jpeg/encode.js';
import encodeWebp, { init as initWebp } from '@jsquash/webp/encode.js';

const codecs = new Map();
export function loadCodec(path) {
  if (!codecs.has(path)) codecs.set(path, WebAssembly.compile(readFileSync(`node_modules/${path}`)));
  return codecs.get(path);
}

export function chunk(type, body) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(body), Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** `samples(x, y)` gives a pixel's samples. `declared` is a size to claim in place of the true one. */
export function png(
  { width, height, depth = 8, colourType = 0, interlaced = false, chunks = {}, declared = [width, height] },
  samples,
) {
  const lines = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < height; y += down) {
      let bits = '';
      for (let x = left; x < width; x += across)
        bits += [samples(x, y)]
          .flat()
          .map((sample) => sample.toString(2).padStart(depth, '0'))
          .join('');
      lines.push(Buffer.from([0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))]));
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(declared[0]);
  header.writeUInt32BE(declared[1], 4);
  const parts = { IHDR: header, ...chunks, IDAT: deflateSync(Buffer.concat(lines)), IEND: [] };
  return Buffer.concat([
    Buffer.from([137, 80, 78, 71, 13, 10, 26, 10]),
    ...Object.entries(parts).map(([type, body]) => chunk(type, body)),
  ]);
}

function greyPixels({ width, height }, grey) {
  return {
    width,
    height,
    data: new Uint8ClampedArray(4 * width * height).map((_, i) =>
      i % 4 === 3 ? 255 : grey((i >> 2) % width, Math.floor(i / 4 / width)),
    ),
  };
}

export async function jpeg(size, grey, options) {
  await initJpeg(await loadCodec('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm'));
  return Buffer.from(await encodeJpeg(greyPixels(size, grey), options));
}

export async function webp(size, grey, options) {
  await initWebp(await loadCodec('@jsquash/webp/codec/enc/webp_enc_simd.wasm'));
  return Buffer.from(await encodeWebp(greyPixels(size, grey), options));
}

const fixed = (...numbers) =>
  Buffer.from(Int32Array.from(numbers, (number) => Math.round(65_536 * number)).buffer).swap32();
const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer).swap32();

/** An ICC profile like sRGB, but with red and blue changed round. */
export function swappingProfile() {
  const xyz = (...numbers) => Buffer.concat([Buffer.from('XYZ \0\0\0\0'), fixed(...numbers)]);
  const curve = Buffer.concat([Buffer.from('para\0\0\0\0\0\u0003\0\0'), fixed(2.4, 0.94787, 0.05213, 0.0774, 0.04045)]);
  const tags = Object.entries({
    bXYZ: xyz(0.4361, 0.2225, 0.0139),
    gXYZ: xyz(0.3851, 0.7169, 0.0971),
    rXYZ: xyz(0.1431, 0.0606, 0.7141),
    rTRC: curve,
    gTRC: curve,
    bTRC: curve,
  });
  const header = Buffer.alloc(128);
  header.write('\u0004\0\0\0mntrRGB XYZ ', 8);
  header.write('acsp', 36);
  let end = 132 + 12 * tags.length;
  const table = tags.flatMap(([name, body]) => [
    Buffer.from(name),
    words((end += body.length) - body.length, body.length),
  ]);
  header.writeUInt32BE(end);
  return Buffer.concat([header, words(tags.length), ...table, ...tags.map(([, body]) => body)]);
}
