import type { JSX } from 'preact';
import { BAND_CLASSES } from '../maps/noise-bands.ts';
import { cssColour } from '../maps/palettes.ts';
import { BAND_PARAMS } from '../world/noise-parameters.ts';
import { PARAMETERS } from '../world/parameters.ts';
import { draft } from './building.ts';
import { editDraft, settleDraft } from './tuning.ts';

const css = (band: number): string => cssColour(BAND_CLASSES[band][1]);

/** Each track shows the whole stack of colours, and its handle is where one of them begins. */
export function ColourLayers(): JSX.Element {
  const levels = BAND_PARAMS.map((id) => draft.value[id]);
  const stops = levels.map((_, i) => `${css(i)} 0 ${100 * Math.min(...levels.slice(i))}%`);
  return (
    <div class="bands" style={{ '--stack': `linear-gradient(90deg, ${stops.join()}, ${css(levels.length)} 0)` }}>
      {BAND_PARAMS.map((id, i) => {
        const { label, help, min, max, step } = PARAMETERS[id];
        return (
          <label key={id} class="slider" title={help} style={{ '--thumb': css(i + 1) }}>
            {label}
            <input
              type="range"
              {...{ min, max, step }}
              value={levels[i]}
              onInput={(event) => editDraft(id, event.currentTarget.valueAsNumber)}
              onChange={() => settleDraft(id)}
            />
          </label>
        );
      }).toReversed()}
      <small>Drag where each colour begins. Sand is the shore, and moves the sea.</small>
    </div>
  );
}
