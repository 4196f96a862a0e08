import type { JSX } from 'preact';
import type { Options } from './menu.tsx';

interface TabsProps<Id extends string> {
  label: string;
  class?: string;
  options: Options<Id>;
  chosen: Id | undefined;
  onChoose(id: Id): void;
}

/** A row of buttons, of which one at most is pressed. */
export function Tabs<Id extends string>({ label, options, chosen, onChoose, ...look }: TabsProps<Id>): JSX.Element {
  return (
    <div class={look.class ?? 'segments'} role="group" aria-label={label}>
      {options.map(([id, text]) => (
        <button key={id} type="button" aria-pressed={chosen === id} onClick={() => onChoose(id)}>
          {text}
        </button>
      ))}
    </div>
  );
}
