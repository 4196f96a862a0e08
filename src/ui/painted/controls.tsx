// The Painted map part of the Import page's panel.
import type { JSX } from 'preact';
import { parseWhole } from '../../core/decimal.ts';
import { makeRecipe, type Recipe } from '../../world/recipe.ts';
import { build, planet, randomSeed, workers } from '../building.ts';
import { NumberInput } from '../field.tsx';
import { FileButton, PICTURE_TYPES } from '../file-button.tsx';
import { ParameterSliders } from '../sliders.tsx';
import { download, fileStem } from '../worlds.ts';
import { ClassTable } from './class-table.tsx';
import { Files } from './file-list.tsx';
import { busy, current, during, openAny, openDemo } from './loading.ts';
import { NewPainting } from './new-painting.tsx';
import { Studio } from './studio-form.tsx';

export function PaintedButtons(): JSX.Element {
  return (
    <>
      <FileButton
        label="Painting and legends"
        accept={`${PICTURE_TYPES},.json`}
        multiple
        class={current.value ? 'wide' : 'primary'}
        onFiles={openAny}
      >
        Choose a painting
      </FileButton>
      <button type="button" onClick={() => void openDemo()}>
        Try the demo
      </button>
    </>
  );
}

function Seed({ recipe }: { recipe: Recipe }): JSX.Element {
  const accept = (typed: string): void => build(makeRecipe(parseWhole('The seed', typed), recipe.settings, recipe));
  return (
    <div class="stack">
      <div class="row">
        <label class="field">
          <small>Seed, for the coast, massifs, rock and swell</small>
          <NumberInput keys="numeric" value={recipe.seed} accept={accept} />
        </label>
        <button type="button" onClick={() => build({ ...recipe, seed: randomSeed() })}>
          Re-roll
        </button>
      </div>
    </div>
  );
}

function Report({ recipe }: { recipe: Recipe }): JSX.Element {
  const { painted, pictures } = recipe;
  const savePainting = (): Promise<void> =>
    during('Writing the painting…', async () =>
      download(`${fileStem(recipe).replace(/-painting$/, '')}-painting.png`, await workers.builder.painting(recipe)),
    );
  return (
    <>
      <ul class="findings" aria-label="Report">
        {planet.value?.findings.map(({ text, isProblem }) => (
          <li key={text} class={isProblem ? 'refusal' : undefined}>
            {text}
          </li>
        ))}
        {painted?.legend.every(({ isSea }) => !isSea) && (
          <li class="refusal">The legend has no sea class, so all is land.</li>
        )}
        {painted?.strokes.some(({ colour }) => painted.legend.every((row) => row.colour !== colour)) && (
          <li class="refusal">Some strokes are in colours that this legend lacks, and took the nearest class.</li>
        )}
        {pictures?.overlay && !painted?.texts.marks && (
          <li class="refusal">The overlay needs its legend. Choose it under Files.</li>
        )}
      </ul>
      <div class="row">
        <button type="button" onClick={() => void savePainting()}>
          Download painting
        </button>
        <button
          type="button"
          onClick={() => download(`${fileStem(recipe)}-legend.json`, new Blob([painted?.texts.legend ?? '']))}
        >
          Download legend
        </button>
      </div>
    </>
  );
}

export function PaintedControls(): JSX.Element {
  const recipe = current.value;
  return (
    <>
      <div class="import">
        {busy.value && <small role="status">{busy.value}</small>}
        {recipe ? (
          <Report recipe={recipe} />
        ) : (
          <p>
            Paint where the land rises, and how fast. Rivers then carve it into ranges and valleys. Choose or drop a
            painting with its legend, or start one here.
          </p>
        )}
      </div>
      {recipe?.painted && (
        <>
          <details open>
            <summary>Classes</summary>
            <div class="stack">
              <ClassTable {...recipe.painted} />
            </div>
          </details>
          <details>
            <summary>Solve</summary>
            <ParameterSliders group="painted" />
            <Seed recipe={recipe} />
          </details>
        </>
      )}
      <details open={!recipe}>
        <summary>New painting</summary>
        <NewPainting />
      </details>
      <details>
        <summary>Files</summary>
        <Files />
      </details>
      <details>
        <summary>Terrain studio</summary>
        <Studio />
      </details>
    </>
  );
}
