import type { JSX } from 'preact';
import { type Parameter, PARAMETER_IDS, type ParameterId, PARAMETERS } from '../world/parameters.ts';
import { appliesTo } from '../world/recipe.ts';
import { draft } from './building.ts';
import { isTouch } from '../view/device.ts';
import { source } from './display.ts';
import { Choice } from './menu.tsx';
import { editDraft, settleDraft } from './tuning.ts';

interface SliderProps {
  id: string;
  label: string;
  help: string;
  reading: string;
  caution?: string;
  range: { min: number; max: number; step: number; value: number };
  onInput(position: number): void;
  onChange?(): void;
}

export function Slider({ id, label, help, reading, caution, range, onInput, onChange }: SliderProps): JSX.Element {
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <span class="reading">{reading}</span>
      <input
        id={id}
        type="range"
        {...range}
        style={{ '--filled': `${(100 * (range.value - range.min)) / (range.max - range.min)}%` }}
        aria-valuetext={reading}
        aria-describedby={`${id}-help`}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
        onChange={onChange}
      />
      <small id={`${id}-help`} class={caution && 'refusal'}>
        {caution ?? help}
      </small>
    </div>
  );
}

const STEPS_PER_DOUBLING = 8;

interface Track {
  range: SliderProps['range'];
  valueAt(position: number): number;
}

function trackOf({ min, max, default: usual, resolution, step, logarithmic }: Parameter, value: number): Track {
  if (!logarithmic)
    return { range: { min, max, step: step ?? (resolution === 1 ? 1 : 0.01), value }, valueAt: (position) => position };
  const positionOf = (amount: number): number => Math.round(STEPS_PER_DOUBLING * Math.log2(amount / min));
  return {
    range: { min: 0, max: positionOf(max), step: 1, value: positionOf(value) },
    valueAt: (position) =>
      [usual, max].find((round) => position === positionOf(round)) ??
      Math.round(resolution * Number((min * 2 ** (position / STEPS_PER_DOUBLING)).toPrecision(3))) / resolution,
  };
}

function formatValue({ unit }: Parameter, value: number): string {
  return unit === '%'
    ? `${Number((100 * value).toFixed(1))}%`
    : `${value.toLocaleString('en')}${unit === '°' || unit === '×' ? '' : ' '}${unit}`.trim();
}

/** The Detail from which a build is slow, and from which it may run out of memory. */
const [SLOW_CELLS, RISKY_CELLS] = isTouch ? [250_000, 600_000] : [700_000, 1_600_000];

function detailCaution(cells: number): string | undefined {
  if (cells > RISKY_CELLS) return 'This needs a lot of memory, and the browser may close the page.';
  return cells > SLOW_CELLS ? 'This takes several seconds to build.' : undefined;
}

function ParameterSlider({ id }: { id: ParameterId }): JSX.Element {
  const parameter: Parameter = PARAMETERS[id];
  const choose = (value: number): void => {
    editDraft(id, value);
    settleDraft(id);
  };
  if (parameter.choices)
    return <Choice label={parameter.label} options={parameter.choices} value={draft.value[id]} onChoose={choose} />;
  const track = trackOf(parameter, draft.value[id]);
  return (
    <Slider
      id={id}
      label={parameter.label}
      help={parameter.help}
      caution={id === 'detail' ? detailCaution(draft.value.detail) : undefined}
      reading={formatValue(parameter, draft.value[id])}
      range={track.range}
      onInput={(position) => editDraft(id, track.valueAt(position))}
      onChange={() => settleDraft(id)}
    />
  );
}

export function ParameterSliders({ group }: { group: Parameter['group'] }): JSX.Element {
  const ids = PARAMETER_IDS.filter((id) => PARAMETERS[id].group === group && appliesTo(id, source.value, draft.value));
  return (
    <>
      {ids.map((id) => (
        <ParameterSlider key={id} id={id} />
      ))}
    </>
  );
}
