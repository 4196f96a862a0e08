// Imported pictures stay in the planet worker. The page knows them by an id.
import { checkFileSize, decodeHeightImage } from '../import/decode.ts';
import { applyRamp, TERRAIN, writeColour } from '../maps/palettes.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';
import type { HeightRaster, ImportSettings } from '../sim/heightmap/resample.ts';
import { type Survey, surveyImage } from '../sim/heightmap/survey.ts';

export interface Preview extends Omit<Survey, 'raster'> {
  picture: ImageData;
}

const BLANK_SEA_M = -3000;

export const images = new Map<string, HeightImage>();

async function loadCodec(path: string): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(`../../vendor/${path}`, import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Once the file has opened, every other picture but those in `keep` is forgotten. */
export async function openImage(file: File, id: string, keep: string[]): Promise<void> {
  checkFileSize(file.name, file.size);
  const image = await decodeHeightImage(file.name, await file.arrayBuffer(), loadCodec);
  for (const other of images.keys()) if (!keep.includes(other)) images.delete(other);
  images.set(id, image);
}

function paintRaster({ width, land, landM, seaM }: HeightRaster): ImageData {
  const heightM = land.map((share, i) => (share > 0.5 ? landM[i] / share : seaM[i] / (1 - share) || BLANK_SEA_M));
  const picture = new ImageData(width, width / 2);
  picture.data.fill(255);
  applyRamp(TERRAIN, heightM).forEach((colour, pixel) => writeColour(picture.data, pixel, colour));
  return picture;
}

export function previewImage(id: string, settings: ImportSettings): Preview | undefined {
  const image = images.get(id);
  if (!image) return undefined;
  const { raster, ...survey } = surveyImage(image, settings);
  return { ...survey, picture: paintRaster(raster) };
}
