import { strToU8 } from 'fflate';

/** The content is computed as it is read. */
export interface OutputFile {
  name: string;
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** A file that people edit by hand is never replaced. If its name is taken, it goes by this one. */
  nameIfTaken?: string;
}

export function textFile(name: string, text: string): OutputFile {
  return { name, content: [strToU8(text)] };
}

export function jsonFile(name: string, value: unknown): OutputFile {
  return textFile(name, `${JSON.stringify(value, undefined, 2)}\n`);
}
