// A planet code is Crockford base 32 of: the format version, the seed, a key and a value for each setting that is
// not at its default, any edits, and a CRC-32. docs/planet-codes.md has the layout.
import { base32crockford } from '@scure/base';
import { crc32 } from '../core/hash.ts';
import { InputError } from '../core/input-error.ts';
import { decodeEdits, encodeEdits } from './edit-code.ts';
import { PARAMETER_IDS, type ParameterId, PARAMETERS } from './parameters.ts';
import { isGenerated, makeRecipe, type Recipe, sourceOf, withEdits } from './recipe.ts';

const FORMAT_VERSION = 1;
const CHECKSUM_BYTES = 4;
/** Chrome takes addresses of up to 2 MB, and Firefox of 1 MB. */
export const LONGEST_TEXT = 900_000;
/** In a key's place, it says that edits follow. */
const EDITS = 0;
const GROUPS_OF_FIVE = /.{5}(?=.)/g;

const DAMAGED = 'That is not a whole Orogen planet code. Check it for a typo, or copy it again.';
const TOO_NEW = 'That planet code comes from a newer version of Orogen. Update Orogen to open it.';

/** Seven bits a byte, lowest first; the top bit says that more follow. */
function toVarint(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...toVarint(Math.floor(value / 128))];
}

function fromVarints(bytes: Uint8Array): number[] {
  const values = [];
  let [value, place] = [0, 1];
  for (const byte of bytes) {
    value += (byte % 128) * place;
    place *= 128;
    if (byte >= 128) continue;
    values.push(value);
    [value, place] = [0, 1];
  }
  return values;
}

export function encodeRecipe({ seed, settings, edits }: Recipe): string {
  const changed = PARAMETER_IDS.filter((id) => settings[id] !== PARAMETERS[id].default);
  const pairs = changed.map((id) => {
    const { key, min, resolution } = PARAMETERS[id];
    return [key, Math.round((settings[id] - min) * resolution)];
  });
  const body = [
    FORMAT_VERSION,
    seed,
    ...pairs.toSorted(([a], [b]) => a - b).flat(),
    ...(edits ? [EDITS, ...encodeEdits(edits)] : []),
  ].flatMap(toVarint);
  const bytes = new Uint8Array(body.length + CHECKSUM_BYTES);
  bytes.set(body);
  new DataView(bytes.buffer).setUint32(body.length, crc32(Uint8Array.from(body)));
  return base32crockford.encode(bytes).replace(GROUPS_OF_FIVE, '$&-');
}

/** A planet that is made from files has none. */
export function codeOf(recipe: Recipe): string | null {
  return isGenerated(sourceOf(recipe)) ? encodeRecipe(recipe) : null;
}

/** Takes a code, or a link that holds one, in any case, with the spaces, dashes and quotes that it may have gained. */
function checkedBody(text: string): Uint8Array {
  if (text.length > LONGEST_TEXT)
    throw new InputError(`That is too long for a planet code: the limit is ${LONGEST_TEXT} characters.`);
  const code = text.slice(text.lastIndexOf('#') + 1).replace(/%20|[\s\p{P}\p{Cf}<>`]/gu, '');
  if (code === '') throw new InputError('There is no planet code in that text.');
  let bytes: Uint8Array;
  try {
    bytes = base32crockford.decode(code);
  } catch {
    throw new InputError(DAMAGED);
  }
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (body.length < 2 || new DataView(bytes.slice(body.length).buffer).getUint32(0) !== crc32(body))
    throw new InputError(DAMAGED);
  return body;
}

export function decodeRecipe(text: string): Recipe {
  const [version, seed, ...pairs] = fromVarints(checkedBody(text));
  if (version !== FORMAT_VERSION) throw new InputError(TOO_NEW);
  const changes: Partial<Record<ParameterId, number>> = {};
  let at = 0;
  for (; at < pairs.length && pairs[at] !== EDITS; at += 2) {
    const id = PARAMETER_IDS.find((candidate) => PARAMETERS[candidate].key === pairs[at]);
    if (!id) throw new InputError(TOO_NEW);
    const { min, resolution } = PARAMETERS[id];
    changes[id] = (min * resolution + pairs[at + 1]) / resolution;
  }
  const edits = decodeEdits(pairs.slice(at + 1));
  if (!edits) throw new InputError(TOO_NEW);
  return withEdits(makeRecipe(seed, changes), edits);
}
