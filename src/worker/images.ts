// The preview of a picture that is waiting to be imported.
import { applyRamp, TERRAIN, writeColour } from '../maps/palettes.ts';
import type { HeightRaster, ImportSettings } from '../sim/heightmap/resample.ts';
import { type Survey, surveyImage } from '../sim/heightmap/survey.ts';
import { pictureOf } from './files.ts';

export interface Preview extends Omit<Survey, 'raster'> {
  picture: ImageData;
}

const BLANK_SEA_M = -3000;

function paintRaster({ width, land, landM, seaM }: HeightRaster): ImageData {
  const heightM = land.map((share, i) => (share > 0.5 ? landM[i] / share : seaM[i] / (1 - share) || BLANK_SEA_M));
  const picture = new ImageData(width, width / 2);
  picture.data.fill(255);
  applyRamp(TERRAIN, heightM).forEach((colour, pixel) => writeColour(picture.data, pixel, colour));
  return picture;
}

export async function previewImage(id: string, settings: ImportSettings): Promise<Preview> {
  const { raster, ...survey } = surveyImage(await pictureOf('image', id), settings);
  return { ...survey, picture: paintRaster(raster) };
}
