import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { checkFileSize, decodeHeightImage } from '../import/decode.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';

const { resolve } = createRequire(import.meta.url);

export async function readHeightmap(path: string): Promise<HeightImage> {
  checkFileSize(path, statSync(path).size);
  return decodeHeightImage(path, new Uint8Array(readFileSync(path)).buffer, (codec) =>
    WebAssembly.compile(readFileSync(resolve(codec))),
  );
}
