import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { parseDecimal } from '../../core/decimal.ts';
import { InputError } from '../../core/input-error.ts';
import type { LonLat } from '../../core/vector.ts';
import type { GroundRange } from '../../export/landscape-files.ts';
import { LANDSCAPE_NEEDS } from '../../export/landscape-ground.ts';
import {
  type EngineId,
  ENGINES,
  type LandscapePlan,
  type LandscapeSettings,
  planLandscape,
  USUAL_LANDSCAPE,
} from '../../export/landscape-plan.ts';
import type { Region } from '../../maps/window.ts';
import { middleOf } from '../../view/frame.ts';
import { planet, workers } from '../building.ts';
import { isPhone } from '../../view/device.ts';
import { camera, lookAt } from '../display.ts';
import { Field } from '../field.tsx';
import { bound, Choice } from '../menu.tsx';
import { brief } from '../numbers.ts';
import { Actions, attempt, Preview, useAnswer, useFrame } from './parts.tsx';
import { canPickFolder, formatBytes, startExport } from './running.ts';

type NumberId = Exclude<keyof LandscapeSettings, 'engine' | 'level'>;

const FIELDS: Record<NumberId, [label: string, keys: 'decimal' | 'numeric' | 'text', help: string]> = {
  circumferenceKm: ['Circumference, km', 'decimal', "The planet's size in the game. It turns degrees into ground."],
  quadCm: ['Quad size, cm', 'decimal', 'The distance between vertices.'],
  lonDeg: ['Centre longitude, °', 'text', 'East is positive.'],
  latDeg: ['Centre latitude, °', 'text', 'North is positive. The window is least stretched near the equator.'],
  across: ['Tiles across', 'numeric', 'From west to east.'],
  down: ['Tiles down', 'numeric', 'From north to south.'],
  vertices: ['Vertices a side', 'numeric', 'Along the side of one tile.'],
  seaScale: ['Sea scale', 'decimal', 'Multiplies depths, so that a deep sea does not cost the land its precision.'],
  floorM: ['Floor, m', 'text', 'The height of black. Empty takes the lowest ground.'],
  ceilingM: ['Ceiling, m', 'text', 'The height of white. Empty takes the highest ground.'],
  heightScale: ['Height scale', 'decimal', 'Multiplies all heights. Empty suits the circumference.'],
  sampleM: ['Sample spacing, m', 'decimal', 'Smooths away finer detail. Empty keeps all that the quads can hold.'],
};
const IDS = Object.keys(FIELDS) as NumberId[];
const MAY_BE_THOUSANDS = new Set<NumberId>(['circumferenceKm', 'quadCm', 'vertices', 'floorM', 'ceilingM', 'sampleM']);
const MOST_VERTICES_ON_A_PHONE = 4097;
const NOTABLE_STRETCH = 0.1;

const engine = signal<EngineId>(USUAL_LANDSCAPE.engine);
const level = signal(USUAL_LANDSCAPE.level);
const typed = signal(
  Object.fromEntries(IDS.map((id) => [id, String(USUAL_LANDSCAPE[id] ?? '')])) as Record<NumberId, string>,
);

function type(changes: Partial<Record<NumberId, string>>): void {
  typed.value = { ...typed.value, ...changes };
}

const planned = computed(() =>
  attempt(() => {
    const given = IDS.filter((id) => typed.value[id].trim() !== '' || id in USUAL_LANDSCAPE);
    const numbers = given.map(
      (id) =>
        [
          id,
          parseDecimal(FIELDS[id][0].split(',')[0], typed.value[id], MAY_BE_THOUSANDS.has(id) ? undefined : 'fraction'),
        ] as const,
    );
    const plan = planLandscape({
      ...USUAL_LANDSCAPE,
      ...Object.fromEntries(numbers),
      engine: engine.value,
      level: level.value,
    });
    if (isPhone && plan.width * plan.height > MOST_VERTICES_ON_A_PHONE ** 2)
      throw new InputError(`a phone can hold ${MOST_VERTICES_ON_A_PHONE}×${MOST_VERTICES_ON_A_PHONE} vertices at most`);
    return plan;
  }),
);

function centreOn([lonDeg, latDeg]: LonLat): void {
  type({ lonDeg: String(Number(lonDeg.toFixed(3))), latDeg: String(Number(latDeg.toFixed(3))) });
}

const frame = computed(
  () =>
    planned.value.value && {
      region: planned.value.value.window,
      resizable: false,
      moved: (region: Region): void => centreOn(middleOf(region)),
    },
);

function fitEngine(): void {
  const { usual, tiled } = ENGINES[engine.value];
  type({ vertices: String(usual), ...(!tiled && { across: '1', down: '1' }) });
}

let placedOn: string | undefined;

/** On each new planet, the window starts in the hills nearest to the middle of the view. */
async function placeWindow(): Promise<void> {
  const [recipe, pose] = [planet.value?.recipe, camera.lens?.pose];
  const id = recipe && `${recipe.seed} ${JSON.stringify(recipe.pictures)}`;
  if (!recipe || !pose || placedOn === id) return;
  placedOn = id;
  const middle: LonLat = [pose.lonDeg, pose.latDeg];
  const before = typed.value;
  const place = pose.zoom > 8 ? middle : await workers.builder.nearestHills(recipe, middle);
  if (typed.value.lonDeg === before.lonDeg && typed.value.latDeg === before.latDeg) centreOn(place);
}

function Readout({ plan, ground }: { plan: LandscapePlan; ground?: GroundRange }): JSX.Element {
  const { width, height, quadCm, window, edgeStretch } = plan;
  const [acrossKm, downKm] = [width, height].map((vertices) => ((vertices - 1) * quadCm) / 1e5);
  return (
    <>
      <p>
        Ground: {brief(acrossKm)}×{brief(downKm)} km, or {brief(window.eastDeg - window.westDeg)}°×
        {brief(window.northDeg - window.southDeg)}°, in {width}×{height} vertices; about {formatBytes(bytesOf(plan))}.
      </p>
      <p class={edgeStretch > NOTABLE_STRETCH ? 'refusal' : undefined}>
        Edge stretch: {(100 * edgeStretch).toFixed(1)}%.
        {edgeStretch > NOTABLE_STRETCH &&
          ' The window is too large for this planet; raise the circumference, or move toward the equator.'}
      </p>
      {ground && (
        <>
          <p>
            Heights: about {brief(ground.lowestM)} to {brief(ground.highestM)} m.
          </p>
          <p>Precision: {brief((1000 * (ground.ceilingM - ground.floorM)) / 0xffff)} mm.</p>
          <p class={ground.clipped > 0 ? 'refusal' : undefined}>
            Clipping: {ground.clipped > 0 ? `${brief(100 * ground.clipped)}% of the ground` : 'none'}.
          </p>
        </>
      )}
    </>
  );
}

/** Unreal gets the ground twice: in tiles, and stitched. */
function bytesOf({ width, height, engine: id }: LandscapePlan): number {
  return width * height * { unreal: 4.4, unity: 2.8, godot: 2.8, gaea: 4.2 }[id];
}

export function LandscapeTab(): JSX.Element {
  useFrame(frame);
  useEffect(() => void placeWindow(), []);
  const { answer: ground, isFresh } = useAnswer(() => {
    const [recipe, asked] = [planet.value?.recipe, planned.value.value];
    return recipe && asked && (() => workers.builder.previewLandscape(recipe, asked, [...LANDSCAPE_NEEDS]));
  });
  const { value: plan, problem } = planned.value;
  const { tiled, rule } = ENGINES[engine.value];
  const found: Partial<Record<NumberId, number>> = {
    floorM: ground?.floorM,
    ceilingM: ground?.ceilingM,
    heightScale: plan?.heightScale,
    sampleM: plan?.sampleM,
  };
  const start = (toFolder: boolean): void =>
    void (plan && startExport({ kind: 'landscape', plan }, `${plan.name}.zip`, toFolder ? 'folder' : bytesOf(plan)));
  return (
    <>
      <div class="settings">
        <Choice
          label="For"
          {...bound(engine, fitEngine)}
          options={Object.entries(ENGINES).map(([id, { label }]) => [id as EngineId, label] as const)}
        />
        <Preview picture={ground} isFresh={isFresh}>
          {plan && <Readout plan={plan} ground={ground} />}
        </Preview>
        <div class="fields">
          <Field
            label="Level"
            help="The files are named after its last segment."
            value={level.value}
            onInput={(text) => (level.value = text)}
          />
          <button
            type="button"
            title="Drag the window on the planet, or click where it should go"
            disabled={!plan}
            onClick={() => (lookAt.value = plan && { ...plan.window })}
          >
            Zoom to window
          </button>
          {IDS.filter((id) => tiled || (id !== 'across' && id !== 'down')).map((id) => (
            <Field
              key={id}
              label={FIELDS[id][0]}
              keys={FIELDS[id][1]}
              help={id === 'vertices' ? rule : FIELDS[id][2]}
              value={typed.value[id]}
              placeholder={found[id] === undefined ? undefined : `auto: ${brief(found[id])}`}
              onInput={(text) => type({ [id]: text })}
            />
          ))}
        </div>
        <small>
          Drag the window on the planet, or click where it should go. Region.json lists the numbers to type into the
          engine.
        </small>
      </div>
      <Actions problem={problem}>
        {canPickFolder && (
          <button type="button" class="primary" onClick={() => start(true)}>
            Export to a folder
          </button>
        )}
        <button type="button" class={canPickFolder ? undefined : 'primary'} onClick={() => start(false)}>
          Export ZIP
        </button>
      </Actions>
    </>
  );
}
