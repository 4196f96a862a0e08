/** Scrambles a 32-bit integer so that each input bit moves half the output bits (MurmurHash3's finaliser). */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A number from 0 up to 1 that depends only on `key`. */
export function hashToUnit(key: number): number {
  return (scramble(Math.imul(key, 0x9e3779b9)) >>> 8) / 0x1000000;
}

export function hashText(text: string, seed: number): number {
  let hash = scramble(seed);
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
  return hash;
}

/** Sixteen hex digits that change with any bit of any array. */
export function hashArrays(arrays: readonly (Float32Array | Int32Array)[]): string {
  let low = 1;
  let high = 2;
  for (const array of arrays) {
    const words = new Int32Array(array.buffer, array.byteOffset, array.length);
    for (let i = 0; i < words.length; i++) {
      low = scramble(low ^ words[i]);
      high = (Math.imul(high, 0x01000193) + low) | 0;
    }
  }
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The CRC-32 of PNG and ZIP. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_OF_BYTE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
