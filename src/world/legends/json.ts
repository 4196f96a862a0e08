// JSON that people write by hand, and messages that say where it is wrong.
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import { sizeLimit } from '../size-limit.ts';

export const checkJsonSize = sizeLimit(2e6);

const QUOTED_LENGTH = 40;

/** It stops early, since a value may be nested deeper than the stack. */
function startOf(value: unknown): string {
  let parts = 0;
  return JSON.stringify(value, (_, part: unknown) => (++parts > QUOTED_LENGTH ? null : part)).slice(0, QUOTED_LENGTH);
}

/** Comments and trailing commas are let through. */
export function parseJson(name: string, text: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw new InputError(`${name} is nested too deeply`, { cause: error });
  }
  if (errors.length === 0) return value;
  if (text.includes('\0')) throw new InputError(`${name} is not UTF-8 text; save it as UTF-8`);
  const [{ error: code, offset, length }] = errors;
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const cause = printParseErrorCode(code)
    .replaceAll(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();
  const found = length > 0 ? `, at ${startOf(text.slice(offset, offset + length))}` : '';
  const hint = /\d,$/.test(lines.at(-1) ?? '') ? '; write fractions with a decimal point' : '';
  throw new InputError(`${name} is not valid JSON: ${cause} on line ${lines.length}${found}${hint}`);
}

/** Each schema's message is what it expects. */
export function numberFrom(least: number, most: number): v.GenericSchema<number> {
  const expected = `a number from ${least} to ${most}`;
  return v.pipe(v.number(expected), v.minValue(least, expected), v.maxValue(most, expected));
}

/** `where` names the file, and the entry in it. */
export function checked<T>(where: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ message, path, input }] = result.issues;
  const key = path
    ?.map((step) => step.key)
    .filter((step) => typeof step === 'string')
    .join('.');
  const found = input === undefined ? 'missing' : startOf(input);
  throw new InputError(`${where}${key ? `: ${key}` : ''} must be ${message}, but is ${found}`);
}

/** An object in which `null` counts as left out, and a key that is left out gets its own schema's message. */
export function record<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const absent = Object.fromEntries(Object.keys(entries).map((key) => [key, undefined]));
  return v.pipe(
    v.custom<object>(
      (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
      'an object in braces',
    ),
    v.transform((value) => ({
      ...absent,
      ...Object.fromEntries(Object.entries(value).filter(([, part]) => part !== null)),
    })),
    v.object(entries),
  );
}
