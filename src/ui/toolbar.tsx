// The buttons over the planet. Each activity's tools load when it is first opened.
import type { JSX } from 'preact';
import { type Activity, activity, toggleActivity } from './activity.ts';
import { source } from './display.ts';
import { type IconName, WordButton } from './icons.tsx';
import { lazy } from './lazy.tsx';
import { UndoButtons } from './undo.tsx';

const EditTools = lazy(async () => (await import('./editing/edit-tools.tsx')).EditTools);
const PaintTools = lazy(async () => (await import('./painted/paint-tools.tsx')).PaintTools);
const AtlasTools = lazy(async () => (await import('./atlas/tools.tsx')).AtlasTools);
const TimeTools = lazy(async () => (await import('./time/tools.tsx')).TimeTools);
const LiveTools = lazy(async () => (await import('./live/tools.tsx')).LiveTools);

const ACTIVITIES: Record<
  Activity,
  { icon: IconName; label: string; help: string; Tools: () => JSX.Element | undefined }
> = {
  edit: {
    icon: 'pencil',
    label: 'Edit',
    help: 'Reshape the planet by hand',
    Tools: () => (source.value === 'painted' ? <PaintTools /> : <EditTools />),
  },
  atlas: { icon: 'atlas', label: 'Atlas', help: 'Names, places, roads and maps to print', Tools: AtlasTools },
  time: { icon: 'time', label: 'Drift', help: 'Watch the continents move, and stop at any age', Tools: TimeTools },
  live: { icon: 'sun', label: 'Live', help: 'Days, seasons, moons, weather and growing towns', Tools: LiveTools },
};

export function Toolbar(): JSX.Element {
  const offered = (Object.keys(ACTIVITIES) as Activity[]).filter((id) => id !== 'time' || source.value === 'plates');
  const Tools = activity.value && offered.includes(activity.value) && ACTIVITIES[activity.value].Tools;
  return (
    <div class="tools" role="group" aria-label="Tools">
      <div class="segments activities">
        {offered.map((id) => {
          const { icon, label, help } = ACTIVITIES[id];
          return (
            <WordButton
              key={id}
              icon={icon}
              label={label}
              title={help}
              pressed={activity.value === id}
              onClick={() => toggleActivity(id)}
            />
          );
        })}
        <UndoButtons />
      </div>
      {Tools && <Tools />}
    </div>
  );
}
