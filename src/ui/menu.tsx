import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

export type Options<T> = readonly (readonly [value: T, text: string])[];

interface MenuProps<T> {
  label: string;
  options: Options<T>;
  value: T;
  onChoose(value: T): void;
}

/** Only screen readers get its label. */
export function Menu<T extends string | number>({ label, options, value, onChoose }: MenuProps<T>): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([own, text]) => (
        <option key={own} value={own}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Choice<T extends string | number>(props: MenuProps<T>): JSX.Element {
  return (
    <label class="choice">
      {props.label}
      <Menu {...props} />
    </label>
  );
}

/** The props that tie a menu to a signal. */
export function bound<T>(state: Signal<T>, after?: () => void): Pick<MenuProps<T>, 'value' | 'onChoose'> {
  return {
    value: state.value,
    onChoose(value) {
      state.value = value;
      after?.();
    },
  };
}

/** The ids and labels of a table, in its order. */
export const optionsOf = <Id extends string>(labels: Record<Id, string>): [Id, string][] =>
  Object.entries(labels) as [Id, string][];
