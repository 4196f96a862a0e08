// The Painted map part of the Import page's panel.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { STUDIO_PATHS } from '../../world/legends/studio-names.ts';
import { makeRecipe, type Recipe } from '../../world/recipe.ts';
import { parseWhole } from '../../core/decimal.ts';
import { openCode } from '../address.ts';
import { build, planet, randomSeed, workers } from '../building.ts';
import { Field } from '../field.tsx';
import { FileButton, PICTURE_TYPES } from '../file-button.tsx';
import { IconButton } from '../icons.tsx';
import { warn, warnOf } from '../notice.tsx';
import { ParameterSliders } from '../sliders.tsx';
import { download, fileStem } from '../worlds.ts';
import { ClassTable } from './class-table.tsx';
import {
  busy,
  current,
  during,
  load,
  openAny,
  openDemo,
  openFiles,
  resetLegend,
  type Role,
  startBlank,
  startFromPlanet,
  without,
} from './loading.ts';
import { activity } from '../activity.ts';
import { fetchStudio } from './studio.ts';

const ROLES: Record<Role, string> = {
  painting: 'Painting',
  legend: 'Legend',
  planet: 'Planet.json',
  overlay: 'Overlay',
  marks: 'Overlay legend',
};
const ROLE_IDS = Object.keys(ROLES) as Role[];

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

const code = signal('');

function NewPainting(): JSX.Element {
  const paintOn = (starting: Promise<void>): void => void starting.then(() => (activity.value = 'edit'));
  const trace = (ranges: boolean): void => {
    const start = (recipe?: Recipe): void => paintOn(startFromPlanet(recipe, ranges));
    const problem = code.value.trim() ? openCode(code.value, start) : start();
    if (problem) warn(problem);
  };
  return (
    <div class="stack">
      <div class="row">
        <button type="button" onClick={() => paintOn(startBlank())}>
          Blank
        </button>
        <button type="button" title="A generated planet's coasts, with plains inside" onClick={() => trace(false)}>
          Coasts
        </button>
        <button type="button" title="A generated planet's coasts and ranges" onClick={() => trace(true)}>
          Coasts and ranges
        </button>
      </div>
      <Field
        label="The planet to trace"
        placeholder="A code or link; empty takes a new one"
        value={code.value}
        onInput={(text) => (code.value = text)}
      />
    </div>
  );
}

function describeFile(role: Role, recipe: Recipe | undefined): string {
  const { legend = [], marks = [], texts } = recipe?.painted ?? {};
  if (role === 'painting' || role === 'overlay')
    return (recipe?.pictures?.[role] && planet.value?.fileNames[role]) || 'None';
  if (role === 'planet') return texts?.planet ? 'Loaded' : 'None';
  if (role === 'legend') return texts ? `${legend.length} ${legend.length === 1 ? 'class' : 'classes'}` : 'Built in';
  return texts?.marks ? `${marks.length} marks` : 'None';
}

function Files(): JSX.Element {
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

const address = signal('');
const paths = signal(STUDIO_PATHS);

function Studio(): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    void during('Asking the studio…', async () => load(await fetchStudio(address.value, paths.value), undefined));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Field
        label="Studio address"
        placeholder="http://localhost:8080"
        value={address.value}
        onInput={(text) => (address.value = text)}
      />
      <button type="submit" disabled={!address.value.trim() || Boolean(busy.value)}>
        Load from studio
      </button>
      <details>
        <summary>Paths</summary>
        <small>These are our guess, untried against the real studio. Orogen only reads from it.</small>
        {ROLE_IDS.map((role) => (
          <Field
            key={role}
            label={`${ROLES[role]} path`}
            value={paths.value[role]}
            onInput={(text) => (paths.value = { ...paths.value, [role]: text })}
          />
        ))}
      </details>
    </form>
  );
}

function Seed({ recipe }: { recipe: Recipe }): JSX.Element {
  const accept = (input: HTMLInputElement): void => {
    try {
      build(makeRecipe(parseWhole('The seed', input.value), recipe.settings, recipe));
    } catch (error) {
      warnOf(error, 'That is not a seed.');
      input.value = String(recipe.seed);
    }
  };
  return (
    <div class="stack">
      <div class="row">
        <label class="field">
          <small>Seed, for the coast, massifs, rock and swell</small>
          <input
            key={recipe.seed}
            inputMode="numeric"
            defaultValue={String(recipe.seed)}
            onChange={(event) => accept(event.currentTarget)}
          />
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
      download(`${fileStem(recipe)}-painting.png`, await workers.builder.painting(recipe)),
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
