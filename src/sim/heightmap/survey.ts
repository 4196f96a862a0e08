// What an import will give, and what looks wrong with it.
import { sum } from '../../core/arrays.ts';
import { PI, sin } from '../../core/math.ts';
import { type HeightImage, TRANSPARENT, WHITE } from './image.ts';
import {
  type HeightRaster,
  type ImportSettings,
  metresByGrey,
  NEARLY_WHITE,
  PLACEMENT,
  resample,
  SEA_COLOUR,
} from './resample.ts';

export interface Doubt {
  text: string;
  mend: { label: string; settings: Partial<ImportSettings> };
}

export interface Survey {
  raster: HeightRaster;
  landShare: number;
  lowestM: number;
  highestM: number;
  doubts: Doubt[];
}

const PREVIEW_WIDTH = 600;
const USUAL_PEAK_M = 6000;
const USUAL_SEA_SHARE = 0.6;

function greyShares({ grey, flags }: HeightImage): Float64Array {
  const shares = new Float64Array(WHITE + 1);
  for (let i = 0; i < grey.length; i++) if (!flags || !(flags[i] & TRANSPARENT)) shares[grey[i]] += 1 / grey.length;
  return shares;
}

function landShareOf({ width, land }: HeightRaster): number {
  const weights = Array.from({ length: width / 2 }, (_, row) => sin((2 * PI * (row + 0.5)) / width));
  return (
    sum(weights.map((weight, row) => weight * sum(land.subarray(row * width, (row + 1) * width)))) /
    (width * sum(weights))
  );
}

function shapeDoubts({ width, height }: HeightImage, { placement }: ImportSettings): Doubt[] {
  if (Math.abs(width - 2 * height) <= 1 || placement !== PLACEMENT.fit) return [];
  const text = `The picture is ${width}×${height}, and a whole planet is 2:1. It keeps its shape, with sea around it.`;
  return [{ text, mend: { label: 'Stretch it to fill', settings: { placement: PLACEMENT.stretch } } }];
}

/** The likeliest reason why the greys do not make a planet, if there is one. */
function greyDoubt(
  image: HeightImage,
  settings: ImportSettings,
  shares: Float64Array,
  metres: Float32Array,
): Doubt | undefined {
  const [darkest, lightest] = [shares.findIndex((share) => share > 0), shares.findLastIndex((share) => share > 0)].map(
    (grey) => Math.max(0, grey),
  );
  const seaShare = 1 - sum(shares.filter((_, grey) => metres[grey] > 0));
  if (image.colourShare > 0.1 && !settings.seaColour) {
    return {
      text: 'This is a colour picture, so its brightness may not be height.',
      mend: { label: 'Make blue the sea', settings: { seaColour: SEA_COLOUR.blue } },
    };
  }
  const whiteShare = sum(shares.subarray(NEARLY_WHITE));
  if (!settings.invert && !settings.seaColour && whiteShare > 0.25) {
    // Most land is low. If it is dark, only the sea was painted white; if it is light, the whole picture is a negative.
    const landIsDark = 2 * sum(shares.subarray(0, WHITE / 2)) > sum(shares) - whiteShare;
    return {
      text: 'Much of the picture is white, which would be a high ice cap.',
      mend: { label: 'Make white the sea', settings: landIsDark ? { seaColour: SEA_COLOUR.white } : { invert: 1 } },
    };
  }
  const [lowM, highM] = [metres[darkest], metres[lightest]].toSorted((a, b) => a - b);
  if (seaShare < 0.001 && !settings.seaColour && highM > lowM) {
    let below = 0;
    const ordered = settings.invert ? shares.toReversed() : shares;
    const shore = ordered.findIndex((share) => (below += share) >= USUAL_SEA_SHARE);
    const seaLevelM = Math.ceil(settings.seaLevelM + metres[settings.invert ? WHITE - shore : shore]);
    return { text: 'There is no sea at all.', mend: { label: 'Flood the lowlands', settings: { seaLevelM } } };
  }
  if (lightest - darkest < 0.15 * WHITE && highM > 0 && highM < 1000 && highM > lowM) {
    const gain = USUAL_PEAK_M / highM;
    const [blackM, whiteM] = [settings.blackM, settings.whiteM].map((value) =>
      Math.round((value - settings.seaLevelM) * gain),
    );
    return {
      text: 'Only a sliver of the grey range is in use, so the land is nearly flat.',
      mend: { label: 'Stretch the heights', settings: { blackM, whiteM, seaLevelM: 0 } },
    };
  }
  return undefined;
}

export function surveyImage(image: HeightImage, settings: ImportSettings): Survey {
  const raster = resample(image, settings, PREVIEW_WIDTH);
  const shares = greyShares(image);
  const metres = metresByGrey(settings);
  const usedM = metres.filter((_, grey) => shares[grey] > 0).toSorted();

  const [lowestM, highestM] = [0, -1].map((end) => Math.round(usedM.at(end) ?? 0));
  const doubt = greyDoubt(image, settings, shares, metres);
  return {
    raster,
    landShare: landShareOf(raster),
    lowestM,
    highestM,
    doubts: [...(doubt ? [doubt] : []), ...shapeDoubts(image, settings)],
  };
}
