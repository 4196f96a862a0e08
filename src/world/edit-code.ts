// Edits as whole numbers, for planet codes, world files and the browser's store. docs/planet-codes.md has the layout.
import { InputError } from '../core/input-error.ts';
import type { LonLat } from '../core/vector.ts';
import { FEATURE_KINDS } from '../sim/atlas/atlas.ts';
import { type Edit, FASTEST_MM_YR, LONGEST_NAME, SCULPT_KINDS } from '../sim/edits/edit.ts';

/** A kind's number is its place here, for ever. */
const KINDS = ['flip', 'motion', ...SCULPT_KINDS, 'name'] as const;
const PARTS_OF_A_DEGREE = 100;

const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (value: number): number => (value % 2 ? -(value + 1) / 2 : value / 2);

function numbersOf(edit: Edit): number[] {
  if (edit.kind === 'flip') return [edit.plate, Number(edit.toLand)];
  if (edit.kind === 'motion') return [edit.plate, zigzag(edit.eastMmYr), zigzag(edit.northMmYr)];
  if (edit.kind !== 'name') return [edit.radiusKm, edit.strength, edit.places.length, ...steps(edit.places)];
  const letters = Array.from(edit.text, (letter) => letter.codePointAt(0) ?? 0);
  return [FEATURE_KINDS.indexOf(edit.feature), ...steps([edit.place]), letters.length, ...letters];
}

function steps(places: LonLat[]): number[] {
  const parts = places.flat().map((degrees) => Math.round(PARTS_OF_A_DEGREE * degrees));
  return parts.map((part, i) => zigzag(part - (parts[i - 2] ?? 0)));
}

export function encodeEdits(edits: readonly Edit[]): number[] {
  return edits.flatMap((edit) => [KINDS.indexOf(edit.kind), ...numbersOf(edit)]);
}

/** Gives nothing if there is a kind that this version does not know. */
export function decodeEdits(numbers: readonly number[]): Edit[] | undefined {
  let at = 0;
  const within = (value: number, least: number, most: number): number => {
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InputError('One of the edits in that planet is damaged.');
  };
  const next = (least: number, most: number): number => within(numbers[at++], least, most);
  const speed = (): number => unzigzag(next(0, 2 * FASTEST_MM_YR));
  const readPlaces = (count: number): LonLat[] => {
    const place = [0, 0];
    const step = (axis: number, most: number): number =>
      (place[axis] = within(
        place[axis] + unzigzag(next(0, Infinity)),
        -most * PARTS_OF_A_DEGREE,
        most * PARTS_OF_A_DEGREE,
      )) / PARTS_OF_A_DEGREE;
    return Array.from({ length: count }, () => [step(0, 180), step(1, 90)]);
  };
  const readText = (length: number): string =>
    String.fromCodePoint(...Array.from({ length }, () => next(32, 0x10ffff)));
  const edits: Edit[] = [];
  while (at < numbers.length) {
    const kind = KINDS.at(next(0, Infinity));
    if (!kind) return undefined;
    if (kind === 'flip') edits.push({ kind, plate: next(0, 255), toLand: next(0, 1) === 1 });
    else if (kind === 'motion') edits.push({ kind, plate: next(0, 255), eastMmYr: speed(), northMmYr: speed() });
    else if (kind === 'name')
      edits.push({
        kind,
        feature: FEATURE_KINDS[next(0, FEATURE_KINDS.length - 1)],
        place: readPlaces(1)[0],
        text: readText(next(1, LONGEST_NAME)),
      });
    else
      edits.push({
        kind,
        radiusKm: next(30, 5000),
        strength: next(1, 10),
        places: readPlaces(next(1, numbers.length)),
      });
  }
  return edits;
}
