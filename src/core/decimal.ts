import { InputError } from './input-error.ts';

/**
 * Takes a decimal point or a decimal comma. "6,000" is refused, since it may be six or six thousand, unless the
 * number can only be a `fraction`, as degrees can.
 */
export function parseDecimal(name: string, typed: string, kind?: 'fraction'): number {
  const text = typed.trim().replace('−', '-');
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(text)) throw new InputError(`${name} must be a number, but is "${typed}"`);
  if (!kind && /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    throw new InputError(
      `${name} is "${typed}", which may be a fraction or thousands; leave out the separator or a decimal`,
    );
  }
  return Number(text.replace(',', '.'));
}

/** Digits only: "1,000" may mean one or a thousand. */
export function parseWhole(name: string, typed: string): number {
  if (!/^[+-]?\d+$/.test(typed.trim()))
    throw new InputError(`${name} must be a whole number in plain digits, but is "${typed}"`);
  return Number(typed);
}
