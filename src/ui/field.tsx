import type { JSX } from 'preact';
import { warnOf } from './notice.tsx';

interface FieldProps {
  label: string;
  help?: string;
  value: string;
  placeholder?: string;
  /** Phones' decimal keypads have no minus sign. */
  keys?: 'decimal' | 'numeric' | 'text';
  onInput(text: string): void;
}

/** Not type="number", which turns a decimal comma into nothing. */
export function Field({ label, help, keys = 'text', onInput, ...input }: FieldProps): JSX.Element {
  return (
    <label class="field" title={help}>
      <small>{label}</small>
      <input
        {...input}
        inputMode={keys}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberInputProps {
  value: number;
  label?: string;
  keys?: FieldProps['keys'];
  /** Called when typing has ended. If it throws, the user is told why, and `value` comes back. */
  accept(typed: string): void;
}

export function NumberInput({ value, label, keys, accept }: NumberInputProps): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    try {
      accept(input.value);
    } catch (error) {
      warnOf(error, 'That number could not be used.');
      input.value = String(value);
    }
  };
  return (
    <input
      key={value}
      aria-label={label}
      inputMode={keys}
      defaultValue={String(value)}
      onChange={(event) => take(event.currentTarget)}
    />
  );
}
