// The legends of a painting and of its overlay. Keys that we do not know are left alone.
import { applyEdits, modify } from 'jsonc-parser';
import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import type { Mark, PaintClass } from '../../sim/painted/legend.ts';
import { checked, numberFrom, parseJson, record } from './json.ts';

const MOST_ENTRIES = 250;
const USUAL_MATCH_DISTANCE = 40;
const USUAL_COASTAL_MM_YR = 0.005;
const UNPAINTED = [128, 128, 128];

const TRIPLE = 'three whole numbers from 0 to 255';
const RGB = v.pipe(
  v.custom<number[]>(
    (rgb) =>
      Array.isArray(rgb) && rgb.length === 3 && rgb.every((part) => typeof part === 'number' && part === (part & 255)),
    TRIPLE,
  ),
  v.transform(([red, green, blue]) => (red << 16) | (green << 8) | blue),
);
const NAME = v.pipe(v.string('a text'), v.nonEmpty('a text'), v.maxLength(200, 'a text of at most 200 characters'));
const FLAG = v.optional(v.boolean('true or false'), false);
const RATE = numberFrom(0, 50);

/** The keys that the class table edits. */
export const EDITABLE = { uplift_mm_yr: RATE, depth_m: numberFrom(0, 20_000), k_mult: numberFrom(0.001, 100) };

const KIND = record({ name: NAME, sea: FLAG, stroke: FLAG, derived: FLAG });
const DETAILS = record({
  rgb: v.optional(RGB, UNPAINTED),
  depth_m: v.optional(EDITABLE.depth_m, 0),
  uplift_mm_yr: v.optional(RATE, 0),
  k_mult: v.optional(EDITABLE.k_mult, 1),
  massif: v.optional(record({ floor_mm_yr: RATE, fraction: numberFrom(0, 1) })),
  coastal_plain_km: v.optional(numberFrom(0, 100_000), 0),
  coastal_floor_mm_yr: v.optional(RATE, USUAL_COASTAL_MM_YR),
  lithology_mix: v.optional(numberFrom(0, 1), 1),
  edge_class: v.optional(v.string("another class's name"), ''),
});

/** Each entry of the list under `key`, and how a message names it. */
function entriesOf(name: string, json: unknown, key: 'classes' | 'marks'): [where: string, entry: unknown][] {
  const list = checked(name, record({ [key]: v.array(v.unknown(), 'a list in square brackets') }), json)[key];
  if (list.length > MOST_ENTRIES)
    throw new InputError(`${name} has ${list.length} ${key}; the limit is ${MOST_ENTRIES}`);
  return list.map((entry, i) => {
    const label = v.is(v.object({ name: NAME }), entry) ? JSON.stringify(entry.name) : i + 1;
    return [`${name}, ${key === 'classes' ? 'class' : 'mark'} ${label}`, entry];
  });
}

function checkColours(name: string, entries: readonly Pick<Mark, 'name' | 'colour'>[]): void {
  for (const entry of entries) {
    const first = entries.find(({ colour }) => colour === entry.colour);
    if (first !== entry)
      throw new InputError(
        `${name}: ${JSON.stringify(first?.name)} and ${JSON.stringify(entry.name)} have the same rgb; each needs its own`,
      );
  }
}

function readClass(where: string, entry: unknown, names: string[]): PaintClass {
  const { name, sea, stroke, derived } = checked(where, KIND, entry);
  const row = checked(where, DETAILS, entry);
  if (!derived) checked(where, record({ rgb: RGB }), entry);
  const rateKey = sea ? 'depth_m' : 'uplift_mm_yr';
  if (!derived && !stroke) checked(where, record({ [rateKey]: EDITABLE[rateKey] }), entry);
  if (row.edge_class && !names.includes(row.edge_class))
    throw new InputError(
      `${where}: edge_class must name a class that is not a stroke, but is ${JSON.stringify(row.edge_class)}`,
    );
  return {
    name,
    colour: row.rgb,
    isSea: sea,
    depthM: sea ? row.depth_m : 0,
    upliftMmYr: row.uplift_mm_yr,
    erodibility: row.k_mult,
    massif: row.massif && { floorMmYr: row.massif.floor_mm_yr, fraction: row.massif.fraction },
    coastalPlain:
      row.coastal_plain_km > 0 ? { widthKm: row.coastal_plain_km, floorMmYr: row.coastal_floor_mm_yr } : undefined,
    lithologyMix: row.lithology_mix,
    isOutline: stroke,
    edgeClass: row.edge_class ? names.indexOf(row.edge_class) : undefined,
    isDerived: derived,
  };
}

/** `name` is only for messages. */
export function parseLegend(name: string, text: string): PaintClass[] {
  const entries = entriesOf(name, parseJson(name, text), 'classes');
  const names = entries
    .map(([where, entry]) => checked(where, KIND, entry))
    .map((kind) => (kind.stroke ? '' : kind.name));
  const legend = entries.map(([where, entry]) => readClass(where, entry, names));
  if (legend.every(({ isOutline, isDerived }) => isOutline || isDerived))
    throw new InputError(`${name} needs a class that is neither a stroke nor derived`);
  checkColours(
    name,
    legend.filter(({ isDerived }) => !isDerived),
  );
  return legend;
}

/** Changes one number in the legend's text, and leaves every other character as it was. */
export function editLegend(text: string, index: number, key: keyof typeof EDITABLE, value: number): string {
  return applyEdits(text, modify(text, ['classes', index, key], value, {}));
}

const MATCHING = { match_distance: v.optional(numberFrom(0, 442)), min_area_px: v.optional(numberFrom(0, 1e9)) };
const MARK = record({
  name: NAME,
  rgb: RGB,
  kind: v.optional(v.string('a text')),
  width_m: v.optional(numberFrom(0, 1e6)),
  coast_jitter: v.optional(numberFrom(0, 20)),
  note: v.optional(v.string('a text')),
  ...MATCHING,
});

export function parseMarks(name: string, text: string): Mark[] {
  const json = parseJson(name, text);
  const usual = checked(name, record(MATCHING), json);
  const marks = entriesOf(name, json, 'marks').map(([where, entry]): Mark => {
    const row = checked(where, MARK, entry);
    const path =
      row.kind?.trim().toLowerCase() === 'path' && (row.width_m ? `A path ${row.width_m} m wide.` : 'A path.');
    return {
      name: row.name,
      colour: row.rgb,
      note: [path, row.note].filter(Boolean).join(' '),
      coastJitter: row.coast_jitter,
      matchDistance: row.match_distance ?? usual.match_distance ?? USUAL_MATCH_DISTANCE,
      leastPixels: row.min_area_px ?? usual.min_area_px ?? 0,
    };
  });
  checkColours(name, marks);
  return marks;
}
