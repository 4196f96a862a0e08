import type { JSX } from 'preact';
import { parseDecimal } from '../core/decimal.ts';
import { IMPORT_PARAMS } from '../sim/heightmap/resample.ts';
import type { Preview } from '../worker/images.ts';
import { checkedValue, type Parameter, PARAMETERS } from '../world/parameters.ts';
import { draft } from './building.ts';
import { NumberInput } from './field.tsx';
import { FileButton, PICTURE_TYPES } from './file-button.tsx';
import { buildImport, chosen, isBuilt, openEarth, openFile, opening, preview, reading } from './importing.ts';
import { Choice } from './menu.tsx';
import { dismissNotice } from './notice.tsx';
import { Bitmap } from './bitmap.tsx';
import { editDraft, settleDraft } from './tuning.ts';

type ImportId = (typeof IMPORT_PARAMS)[number];

function MetresField({ id }: { id: ImportId }): JSX.Element {
  const { label, help } = PARAMETERS[id];
  const accept = (typed: string): void => {
    reading.value = { ...reading.value, [id]: checkedValue(id, parseDecimal(label, typed)) };
    dismissNotice();
  };
  return (
    <label title={help}>
      <small>{label}, m</small>
      <NumberInput key={chosen.value?.id} value={reading.value[id]} accept={accept} />
    </label>
  );
}

function PreviewCard({ picture, landShare, lowestM, highestM, doubts }: Preview): JSX.Element {
  return (
    <figure class="preview" aria-label="Preview">
      <Bitmap image={picture} />
      <figcaption>
        <small>
          {chosen.value?.name}: {Math.round(100 * landShare)}% land, {lowestM.toLocaleString('en')} to{' '}
          {highestM.toLocaleString('en')} m
        </small>
      </figcaption>
      {doubts.map(({ text, mend }) => (
        <div key={text} class="doubt">
          <p>{text}</p>
          <button type="button" onClick={() => (reading.value = { ...reading.value, ...mend.settings })}>
            {mend.label}
          </button>
        </div>
      ))}
    </figure>
  );
}

/** Not the warp, which would move the user's coasts. */
const EROSION = ['hydraulic', 'glacial', 'thermal', 'ridges'] as const;

function ErosionToggle(): JSX.Element {
  const choose = (isOn: boolean): void => {
    for (const id of EROSION) editDraft(id, isOn ? PARAMETERS[id].default : 0);
    if (isBuilt.value) settleDraft('hydraulic');
  };
  return (
    <label class="toggle" title="Turns on the erosion under Sculpting, which suits a smooth drawing">
      <input
        type="checkbox"
        checked={EROSION.some((id) => draft.value[id] > 0)}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
      Carve valleys and ridges
    </label>
  );
}

export function ImportButtons(): JSX.Element {
  return (
    <>
      <FileButton
        label="Heightmap file"
        accept={PICTURE_TYPES}
        class={chosen.value ? 'wide' : 'primary'}
        onFiles={([file]) => openFile(file)}
      >
        Choose a heightmap
      </FileButton>
      <button type="button" onClick={() => void openEarth()}>
        Try Earth
      </button>
    </>
  );
}

export function ImportControls(): JSX.Element {
  const parameters = IMPORT_PARAMS.map((id): [ImportId, Parameter] => [id, PARAMETERS[id]]);
  return (
    <div class="import">
      {opening.value && <small>Opening {opening.value}…</small>}
      {preview.value ? (
        <>
          <PreviewCard {...preview.value} />
          <ErosionToggle />
          <button type="button" class="primary" disabled={isBuilt.value} onClick={buildImport}>
            Build this world
          </button>
          <div class="metres">
            {parameters.map(([id, { choices }]) => !choices && <MetresField key={id} id={id} />)}
          </div>
          {parameters.map(
            ([id, parameter]) =>
              parameter.choices && (
                <Choice
                  key={id}
                  label={parameter.label}
                  options={parameter.choices}
                  value={reading.value[id]}
                  onChoose={(value) => (reading.value = { ...reading.value, [id]: value })}
                />
              ),
          )}
        </>
      ) : (
        <p>
          Choose, drop or paste a map of a whole planet, as PNG, JPEG or WebP. Black is sea, and brighter is higher. It
          stays on your device.
        </p>
      )}
      <small>Earth sample: ETOPO5, NOAA National Geophysical Data Center.</small>
    </div>
  );
}
