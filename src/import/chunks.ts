// The parts of picture files that the codecs do not hand over.
import { addTo } from '../core/arrays.ts';
import { crc32 } from '../core/hash.ts';

const PNG_SIGNATURE_BYTES = 8;
const nameAt = (bytes: Uint8Array, at: number, length = 4): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** The bodies of the chunks of each name. It throws on a wrong checksum, or a file that is cut short. */
export function pngChunks(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const view = new DataView(bytes.buffer);
  const chunks = new Map<string, Uint8Array[]>();
  for (let at = PNG_SIGNATURE_BYTES; nameAt(bytes, at + 4) !== 'IEND';) {
    const end = at + 8 + view.getUint32(at);
    if (view.getUint32(end) !== crc32(bytes.subarray(at + 4, end))) throw new Error(`wrong checksum at byte ${end}`);
    addTo(chunks, nameAt(bytes, at + 4), bytes.subarray(at + 8, end));
    at = end + 4;
  }
  return chunks;
}

export function webpChunks(bytes: Uint8Array): Map<string, Uint8Array> {
  const view = new DataView(bytes.buffer);
  const chunks = new Map<string, Uint8Array>();
  for (let at = 12, size = 0; at + 8 <= bytes.length; at += 8 + size + (size % 2)) {
    size = view.getUint32(at + 4, true);
    chunks.set(nameAt(bytes, at), bytes.subarray(at + 8, at + 8 + size));
  }
  return chunks;
}

const START_OF_SCAN = 0xffda;

function* jpegSegments(bytes: Uint8Array): Generator<[marker: number, body: Uint8Array]> {
  const view = new DataView(bytes.buffer);
  for (let at = 2; at + 4 <= bytes.length && view.getUint16(at) !== START_OF_SCAN; at += 2 + view.getUint16(at + 2))
    yield [view.getUint16(at), bytes.subarray(at + 4, at + 2 + view.getUint16(at + 2))];
}

export function jpegChannels(bytes: Uint8Array): number | undefined {
  return [...jpegSegments(bytes)].find(([marker]) => marker >= 0xffc0 && marker <= 0xffc2)?.[1][5];
}

/** A profile may be cut into several segments, each behind a name and two counts. */
export function jpegProfile(bytes: Uint8Array): Uint8Array | undefined {
  const parts = [...jpegSegments(bytes)].filter(([, body]) => nameAt(body, 0, 11) === 'ICC_PROFILE');
  return parts.length > 0 ? Uint8Array.from(parts.flatMap(([, body]) => [...body.subarray(14)])) : undefined;
}
