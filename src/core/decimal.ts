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
