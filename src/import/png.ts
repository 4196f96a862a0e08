// What the PNG codecs leave unchecked: jSquash ignores checksums, and both take whatever memory a file asks for.
import { Unzlib } from 'fflate';
import * as v from 'valibot';
import { sum } from '../core/arrays.ts';
import { SCALE_NOTE } from '../sim/heightmap/image.ts';
import { PARAMETERS } from '../world/parameters.ts';
import { pngChunks } from './chunks.ts';
import type { Pixels } from './pixels.ts';

interface CheckedPng {
  chunks: Map<string, Uint8Array[]>;
  depth: number;
  /** The size of its pixels once inflated, with each row's filter byte. */
  rowsBytes: number;
}

/** By colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
type Pass = [left: number, top: number, across: number, down: number];
const WHOLE: Pass[] = [[0, 0, 1, 1]];
const INTERLACED: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const MOST_DEFLATE_RATIO = 1032;
/** So that one slice inflates to 17 MB at most. */
const SLICE_BYTES = 16_384;
const LARGEST_PROFILE_BYTES = 4e6;

/** It throws as soon as `parts` have given more than `mostBytes`. Gives how many they gave. */
function inflate(parts: Uint8Array[], mostBytes: number, take?: (piece: Uint8Array, at: number) => void): number {
  let total = 0;
  const stream = new Unzlib((piece) => {
    if (total + piece.length > mostBytes) throw new Error(`it inflates to over ${mostBytes} bytes`);
    take?.(piece, total);
    total += piece.length;
  });
  for (const part of parts)
    for (let at = 0; at < part.length; at += SLICE_BYTES) stream.push(part.subarray(at, at + SLICE_BYTES));
  stream.push(new Uint8Array(0), true);
  return total;
}

/** The chunk starts with a name, a zero and the compression method. */
const packedProfiles = (chunks: CheckedPng['chunks']): Uint8Array[] =>
  chunks.get('iCCP')?.map((chunk) => chunk.subarray(chunk.indexOf(0) + 2)) ?? [];

export function pngProfile(bytes: Uint8Array): Uint8Array | undefined {
  const [packed] = packedProfiles(pngChunks(bytes));
  if (!packed) return undefined;
  const profile = new Uint8Array(LARGEST_PROFILE_BYTES);
  return profile.subarray(
    0,
    inflate([packed], profile.length, (piece, at) => profile.set(piece, at)),
  );
}

/** It throws if the file is damaged, or too short to hold the picture that it declares. */
export function checkPng(bytes: Uint8Array): CheckedPng {
  const chunks = pngChunks(bytes);
  const [header, ...others] = chunks.get('IHDR') ?? [];
  if (others.length > 0) throw new Error('more than one header');
  const view = new DataView(header.buffer, header.byteOffset, header.length);
  const [width, height, depth] = [view.getUint32(0), view.getUint32(4), header[8]];
  const rowsBytes = sum(
    (header[12] ? INTERLACED : WHOLE).map(([left, top, across, down]) => {
      const rowBits = Math.ceil((width - left) / across) * depth * CHANNELS[header[9]];
      return rowBits > 0 ? Math.ceil((height - top) / down) * (1 + Math.ceil(rowBits / 8)) : 0;
    }),
  );
  if (rowsBytes > MOST_DEFLATE_RATIO * bytes.length) throw new Error('too short for its size');
  return { chunks, depth, rowsBytes };
}

const METRES = v.pipe(
  v.number(),
  v.check((metres) => Math.abs(metres) <= PARAMETERS.blackM.max),
);
const SCALE = v.pipe(v.string(), v.parseJson(), v.object({ blackM: METRES, whiteM: METRES }));

/** Of 16 bits. A dry run comes first, since fast-png keeps all that inflates, and fills a short last row with zeros. */
export async function decodeDeepPng(bytes: Uint8Array, { chunks, rowsBytes }: CheckedPng): Promise<Pixels> {
  if (inflate(chunks.get('IDAT') ?? [], rowsBytes) < rowsBytes) throw new Error('rows are missing');
  let roomBytes = LARGEST_PROFILE_BYTES;
  for (const packed of packedProfiles(chunks)) roomBytes -= inflate([packed], roomBytes);
  const png = (await import('fast-png')).decode(bytes);
  const scale = v.safeParse(SCALE, png.text[SCALE_NOTE]);
  return { ...png, scale: scale.success ? scale.output : undefined };
}
