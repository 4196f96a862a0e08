import { Zlib } from 'fflate';

/** The browser's own compressor has no fast setting, and takes three times as long. */
export async function* deflate(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zlib = new Zlib({ level: 1 }, (data) => ready.push(data));
  for await (const piece of pieces) {
    zlib.push(piece);
    yield* ready.splice(0);
  }
  zlib.push(new Uint8Array(0), true);
  yield* ready;
}
