import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { checkFileSize, decodeHeightImage } from '../import/decode.ts';
import type { HeightImage, PictureFile } from '../sim/heightmap/image.ts';

const { resolve } = createRequire(import.meta.url);

export function readPicture(path: string): PictureFile {
  checkFileSize(path, statSync(path).size);
  return { name: basename(path), bytes: new Uint8Array(readFileSync(path)) };
}

export function decodePicture({ name, bytes }: PictureFile): Promise<HeightImage> {
  return decodeHeightImage(name, bytes.buffer as ArrayBuffer, (codec) =>
    WebAssembly.compile(readFileSync(resolve(codec))),
  );
}
