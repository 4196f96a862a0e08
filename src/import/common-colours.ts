// A picture's commonest colours, as they are stored and as its colour profile shows them.
import { CLEAR, type ColourPicture } from '../sim/painted/colours.ts';
import { jpegProfile, webpChunks } from './chunks.ts';
import type { LoadCodec } from './pixels.ts';
import { pngProfile } from './png.ts';

const SAMPLES = 500_000;
const KEPT = 1024;

function profileOf(type: string, bytes: Uint8Array): Uint8Array | undefined {
  if (type === 'png') return pngProfile(bytes);
  return type === 'jpeg' ? jpegProfile(bytes) : webpChunks(bytes).get('ICCP');
}

async function toSrgb(colours: number[], profile: Uint8Array, codec: WebAssembly.Module): Promise<number[]> {
  const { instantiate, TYPE_RGB_8, INTENT_RELATIVE_COLORIMETRIC } = await import('lcms-wasm');
  const lcms = await instantiate({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(codec, imports).then(done),
  });
  const source = lcms.cmsOpenProfileFromMem(profile, profile.length);
  const transform =
    source &&
    lcms.cmsCreateTransform(
      source,
      TYPE_RGB_8,
      lcms.cmsCreate_sRGBProfile(),
      TYPE_RGB_8,
      INTENT_RELATIVE_COLORIMETRIC,
      0,
    );
  if (!transform) return colours;
  const rgb = lcms.cmsDoTransform(
    transform,
    Uint8Array.from(colours.flatMap((colour) => [colour >> 16, colour >> 8, colour])),
    colours.length,
  );
  return colours.map((_, i) => (rgb[3 * i] << 16) | (rgb[3 * i + 1] << 8) | rgb[3 * i + 2]);
}

export async function commonColours(
  colours: Int32Array,
  type: string,
  bytes: Uint8Array,
  loadCodec: LoadCodec,
): Promise<ColourPicture['common']> {
  const shares = new Map<number, number>();
  // An odd stride does not keep to the same columns.
  const stride = Math.ceil(colours.length / SAMPLES) | 1;
  for (let at = 0; at < colours.length; at += stride)
    shares.set(colours[at], (shares.get(colours[at]) ?? 0) + stride / colours.length);
  shares.delete(CLEAR);
  const commonest = [...shares].toSorted(([, a], [, b]) => b - a).slice(0, KEPT);
  const stored = commonest.map(([colour]) => colour);
  let profile: Uint8Array | undefined;
  try {
    profile = profileOf(type, bytes);
  } catch {
    // Viewers show a picture with a broken profile as it is stored.
  }
  const shown = profile ? await toSrgb(stored, profile, await loadCodec('lcms-wasm/dist/lcms.wasm')) : stored;
  return commonest.map(([, share], i) => ({ stored: stored[i], shown: shown[i], share }));
}
