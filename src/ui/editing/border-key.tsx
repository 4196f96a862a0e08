import type { JSX } from 'preact';
import { BORDER_COLOURS } from '../../view/plate-tool.ts';

export function BorderKey(): JSX.Element {
  return (
    <ul class="classes">
      {Object.entries({
        collide: BORDER_COLOURS.convergent,
        part: BORDER_COLOURS.divergent,
        slide: BORDER_COLOURS.transform,
      }).map(([name, colour]) => (
        <li key={name}>
          <i style={{ background: colour }} />
          {name}
        </li>
      ))}
    </ul>
  );
}
