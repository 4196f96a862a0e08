import { computed, signal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { RADIANS_PER_DEGREE, wrap } from '../../core/math.ts';
import { add, arcKm, dot, eastAndNorth, fromLonLat, length, type LonLat, scale, toLonLat } from '../../core/vector.ts';
import { FASTEST_MM_YR, type Sculpt } from '../../sim/edits/edit.ts';
import { carried, toOwn, type TurnAngles } from '../../sim/edits/turn.ts';
import { velocityMmYr } from '../../sim/tectonics/motion.ts';
import { brushTool, rounded, wipeTrails } from '../../view/brush.ts';
import { plateTool } from '../../view/plate-tool.ts';
import type { Tool } from '../../view/tool.ts';
import type { PlateBorders } from '../../worker/painter.ts';
import { type EditMode, editMode } from '../activity.ts';
import { draft, planet, restarts, workers } from '../building.ts';
import { source } from '../display.ts';
import { IconButton } from '../icons.tsx';
import { inform } from '../notice.tsx';
import { SizeSlider, SmallSlider } from '../small-slider.tsx';
import { editDraft, settleDraft } from '../tuning.ts';
import { useTool } from '../use-tool.ts';
import { BorderKey } from './border-key.tsx';
import { changeEdits, chosenPlate, isAged, ONLY_WHEN_YOUNG, pending, plates, redirect, turn } from './pending.ts';

const MODES: Record<EditMode, [label: string, hint: string]> = {
  plates: ['Edit plates', 'Pick a plate to flip it between land and sea, or drag the tip of its arrow.'],
  raise: ['Raise', 'Brush to raise the ground. Two fingers or the right button turn the planet.'],
  lower: ['Lower', 'Brush to lower the ground. Two fingers or the right button turn the planet.'],
  smooth: ['Smooth', 'Brush to even out the ground.'],
  range: ['Draw a range', 'Drag from one end of the range to the other.'],
  turn: ['Turn under the axis', 'Drag land toward a pole or the equator. The climate follows.'],
};
const TRAILS = { raise: '#d9c08a', lower: '#2878ff', smooth: '#c8d0dc', range: '#a8683c' };

const [brushKm, rangeKm, strength] = [signal(480), signal(285), signal(5)];
const borders = signal<PlateBorders | undefined>(undefined);
const plateMapKey = computed(() => planet.value?.keys.plateMap?.concat(` ${restarts.value}`));

function sculptTool(kind: Sculpt['kind']): Tool {
  const radiusKm = (kind === 'range' ? rangeKm : brushKm).value;
  const done = (drawn: LonLat[]): void => {
    const points = drawn.map((place) => toOwn(turn.value, fromLonLat(place)));
    if (kind === 'range' && arcKm(points[0], points[points.length - 1]) < radiusKm) {
      wipeTrails();
      return inform(MODES.range[1]);
    }
    changeEdits((edits) => [
      ...edits,
      { kind, radiusKm, strength: strength.value, places: points.map(toLonLat).map(rounded) },
    ]);
  };
  return brushTool({ radiusKm, cssColour: TRAILS[kind], isStraight: kind === 'range', done });
}

const TURN_TOOL: Tool = {
  isGreedy: true,
  grab(point, lens) {
    const [held, before] = [lens.toPlace(point), draft.value];
    const end = (): void => settleDraft('turnEast');
    return (
      held && {
        move(to, now) {
          const place = now.toPlace(to);
          const angles = place && carried(before, fromLonLat(held), fromLonLat(place));
          for (const [id, degrees] of Object.entries(angles ?? {})) editDraft(id as keyof TurnAngles, degrees);
        },
        end,
        cancel: end,
      }
    );
  },
};

function toolFor(mode: EditMode): Tool {
  if (mode !== 'plates') return mode === 'turn' ? TURN_TOOL : sculptTool(mode);
  const [shown, known, marked] = [plates.value, borders.value, pending.value];
  return plateTool({
    plates: shown,
    borders: known,
    redirected: marked.filter(({ kind }) => kind === 'motion').map(({ plate }) => plate),
    redirect,
  });
}

function MotionSliders({ plate }: { plate: number }): JSX.Element {
  const { centre } = plates.value[plate];
  const velocity = velocityMmYr(plates.value[plate], centre);
  const [east, north] = eastAndNorth(centre);
  const [speed, headingDeg] = [
    length(velocity),
    wrap(Math.atan2(dot(velocity, east), dot(velocity, north)) / RADIANS_PER_DEGREE, 360),
  ];
  const set = (mmYr: number, degrees: number): void =>
    redirect(
      plate,
      add(
        scale(east, mmYr * Math.sin(degrees * RADIANS_PER_DEGREE)),
        north,
        mmYr * Math.cos(degrees * RADIANS_PER_DEGREE),
      ),
    );
  return (
    <div class="segments options">
      <SmallSlider
        label="Heading"
        reading={`${Math.round(headingDeg)}°`}
        range={{ max: 24, value: Math.round(headingDeg / 15) }}
        onInput={(step) => set(Math.max(10, speed), 15 * step)}
      />
      <SmallSlider
        label="Speed"
        reading={`${(speed / 10).toFixed(1)} cm/yr`}
        range={{ max: FASTEST_MM_YR / 5, value: Math.round(speed / 5) }}
        onInput={(step) => set(5 * step, headingDeg)}
      />
    </div>
  );
}

const mode = computed(() => (editMode.value === 'plates' && source.value !== 'plates' ? 'raise' : editMode.value));

/** A hint goes once its tool has been used. */
const hasUsed = computed(() =>
  mode.value === 'plates'
    ? chosenPlate.value !== undefined
    : planet.value?.recipe.edits?.some(({ kind }) => kind === mode.value),
);

export function EditTools(): JSX.Element {
  const isTooOld = (): boolean => mode.value === 'plates' && isAged.value;
  useTool(() => (isTooOld() ? undefined : toolFor(mode.value)));
  useSignalEffect(() => {
    const keys = planet.peek()?.keys;
    if (mode.value === 'plates' && plateMapKey.value && keys)
      void workers.painters[0].plateBorders(keys).then((traced) => (borders.value = traced));
  });
  const modes = (Object.keys(MODES) as EditMode[]).filter((id) => id !== 'plates' || source.value === 'plates');
  return (
    <>
      <div class="segments">
        {modes.map((id) => (
          <IconButton
            key={id}
            icon={id}
            label={MODES[id][0]}
            pressed={mode.value === id}
            onClick={() => (editMode.value = id)}
          />
        ))}
      </div>
      {mode.value === 'plates' && chosenPlate.value !== undefined && plates.value[chosenPlate.value] && (
        <MotionSliders plate={chosenPlate.value} />
      )}
      {mode.value in TRAILS && (
        <div class="segments options">
          <SizeSlider
            radiusKm={mode.value === 'range' ? rangeKm : brushKm}
            leastKm={60}
            mostKm={mode.value === 'range' ? 700 : 2000}
          />
          <SmallSlider
            label="Strength"
            reading={String(strength.value)}
            range={{ min: 1, max: 10, value: strength.value }}
            onInput={(value) => (strength.value = value)}
          />
        </div>
      )}
      {isTooOld() ? (
        <p class="pill tip">{ONLY_WHEN_YOUNG}</p>
      ) : mode.value === 'plates' && pending.value.some(({ kind }) => kind === 'motion') ? (
        <div class="pill tip">
          <BorderKey />
        </div>
      ) : (
        !hasUsed.value && <p class="pill tip">{MODES[mode.value][1]}</p>
      )}
    </>
  );
}
