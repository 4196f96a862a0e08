// The files that a painted map is made from, each with its buttons.
import type { JSX } from 'preact';
import type { Recipe } from '../../world/recipe.ts';
import { build, planet } from '../building.ts';
import { FileButton, PICTURE_TYPES } from '../file-button.tsx';
import { IconButton } from '../icons.tsx';
import { current, openFiles, resetLegend, type Role, without } from './loading.ts';

export const ROLES: Record<Role, string> = {
  painting: 'Painting',
  legend: 'Legend',
  planet: 'Planet.json',
  overlay: 'Overlay',
  marks: 'Overlay legend',
};
export const ROLE_IDS = Object.keys(ROLES) as Role[];

function describeFile(role: Role, recipe: Recipe | undefined): string {
  const { legend = [], marks = [], texts } = recipe?.painted ?? {};
  if (role === 'painting' || role === 'overlay')
    return (recipe?.pictures?.[role] && planet.value?.fileNames[role]) || 'None';
  if (role === 'planet') return texts?.planet ? 'Loaded' : 'None';
  if (role === 'legend') return texts ? `${legend.length} ${legend.length === 1 ? 'class' : 'classes'}` : 'Built in';
  return texts?.marks ? `${marks.length} marks` : 'None';
}

export function Files(): JSX.Element {
  const recipe = current.value;
  return (
    <div class="stack">
      {ROLE_IDS.map((role) => (
        <div key={role} class="row file">
          <span>
            {ROLES[role]} <small>{describeFile(role, recipe)}</small>
          </span>
          {recipe && (role === 'planet' || role === 'overlay') && describeFile(role, recipe) !== 'None' && (
            <IconButton icon="close" label={`Remove ${ROLES[role]}`} onClick={() => build(without(recipe, role))} />
          )}
          {recipe && role === 'legend' && (
            <IconButton icon="undo" label="Use the built-in legend" onClick={() => void resetLegend()} />
          )}
          <FileButton
            label={`${ROLES[role]} file`}
            title={`Choose the ${ROLES[role]} file`}
            accept={role === 'painting' || role === 'overlay' ? PICTURE_TYPES : '.json'}
            onFiles={([file]) => openFiles({ [role]: file })}
          >
            Choose
          </FileButton>
        </div>
      ))}
    </div>
  );
}
