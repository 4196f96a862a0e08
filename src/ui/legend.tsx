import type { JSX } from 'preact';
import { FILM_VIEWS } from '../maps/film-views.ts';
import type { Classes, Quantity } from '../maps/layer.ts';
import { layerById } from '../maps/layers.ts';
import { cssColour } from '../maps/palettes.ts';
import { activity } from './activity.ts';
import { extras, film, layer, showContours, style } from './display.ts';
import { MonthBar } from './month-bar.tsx';

/** Stops are spread evenly, so the bar is as detailed as the colours are; some of them are labelled. */
function RampKey({ ramp }: Quantity): JSX.Element {
  const values = [...new Set(ramp.map(([value]) => value))];
  const place = (value: number): string => `${(100 * values.indexOf(value)) / (values.length - 1)}%`;
  const last = values.length - 1;
  const middle = values.indexOf(0) > 0 ? values.indexOf(0) : Math.round(last / 2);
  const ticks = [...new Set([0, middle, ...(last > 10 ? [Math.round((middle + last) / 2) - 1] : []), last])].map(
    (i) => values[i],
  );
  const stops = ramp.map(([value, colour]) => `${cssColour(colour)} ${place(value)}`);
  return (
    <div class="ramp">
      <div style={{ background: `linear-gradient(90deg, ${stops.join()})` }} />
      {ticks.map((value) => (
        <span key={value} style={{ left: place(value) }}>
          {value.toLocaleString('en')}
        </span>
      ))}
    </div>
  );
}

function ClassKey({ classes }: Classes): JSX.Element {
  return (
    <ul class={classes.length > 12 && classes.every(([name]) => name.length < 4) ? 'classes many' : 'classes'}>
      {classes.map(([name, colour, meaning]) => (
        <li key={name} title={meaning}>
          <i style={{ background: cssColour(colour) }} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Legend(): JSX.Element | undefined {
  const filmLayerId = film.value && FILM_VIEWS[film.value.view].layerId;
  if ((film.value && !filmLayerId) || activity.value === 'live') return undefined;
  const shown = filmLayerId ? layerById(filmLayerId) : layer.value;
  const { label, help, group, natural, legend } = shown;
  const scale = legend ?? ((extras.value?.layerId === shown.id && extras.value.classes) || shown.scale);
  return (
    <figure class="legend" aria-label="Legend">
      <figcaption>
        {label}
        {'unit' in scale && scale.unit && `, ${scale.unit}`}
        {(group !== 'Views' || ('classes' in scale && !natural)) && <small>{help}</small>}
      </figcaption>
      {style.value.plates && (
        <small>Each shade is a plate. Heavy lines part super-plates, and arrows show motion.</small>
      )}
      {showContours.value && <small>Heavy contours are 1,000 m apart.</small>}
      {'ramp' in scale ? <RampKey {...scale} /> : <ClassKey {...scale} />}
      <MonthBar />
    </figure>
  );
}
