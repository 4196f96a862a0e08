import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Recipe } from '../../world/recipe.ts';
import { activity } from '../activity.ts';
import { openCode } from '../address.ts';
import { Field } from '../field.tsx';
import { warn } from '../notice.tsx';
import { startBlank, startFromPlanet } from './loading.ts';

const code = signal('');

export function NewPainting(): JSX.Element {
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
