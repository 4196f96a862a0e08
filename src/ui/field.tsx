import type { JSX } from 'preact';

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
