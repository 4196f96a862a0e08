// A recipe as world files and the browser keep it. It holds only what the user gave, so later versions can read it.
import * as v from 'valibot';
import { decodeEdits, encodeEdits } from './edit-code.ts';
import { readPainted } from './legends/painted.ts';
import { makeRecipe, PICTURE_ROLES, type Recipe, withEdits } from './recipe.ts';
import { between, PLACE } from './saved-shapes.ts';

const STROKE = v.object({
  colour: between(0, 0xffffff),
  radiusKm: v.union([v.literal(0), between(1, 5000)]),
  places: v.pipe(v.array(PLACE), v.nonEmpty()),
});
const TEXTS = v.object({ legend: v.string(), planet: v.optional(v.string()), marks: v.optional(v.string()) });
const STORED = v.object({
  seed: v.number(),
  settings: v.record(v.string(), v.number()),
  pictures: v.optional(v.record(v.picklist(PICTURE_ROLES), v.optional(v.string()))),
  painted: v.optional(v.object({ texts: TEXTS, strokes: v.array(STROKE) })),
  edits: v.optional(v.array(v.number()), []),
  worldId: v.optional(v.string()),
});

export function toStored({ painted, edits, ...rest }: Recipe): object {
  return {
    ...rest,
    edits: edits && encodeEdits(edits),
    painted: painted && { texts: painted.texts, strokes: painted.strokes },
  };
}

export function fromStored(stored: unknown): Recipe {
  const { seed, settings, painted, edits, ...rest } = v.parse(STORED, stored);
  const recipe = makeRecipe(seed, settings, {
    ...rest,
    painted: painted && readPainted(painted.texts, painted.strokes),
  });
  const decoded = decodeEdits(edits);
  if (!decoded) throw new Error('an edit of an unknown kind');
  return withEdits(recipe, decoded);
}
