import type { JSX } from 'preact';

interface TabsProps<Id extends string> {
  label: string;
  class?: string;
  options: readonly (readonly [Id, string])[];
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

/** The ids and labels of a table, in its order. */
export const optionsOf = <Id extends string>(labels: Record<Id, string>): [Id, string][] =>
  Object.entries(labels) as [Id, string][];
