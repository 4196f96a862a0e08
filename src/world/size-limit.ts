import { InputError } from '../core/input-error.ts';

/** Gives the check to make on a file's size before it is read. */
export function sizeLimit(mostBytes: number): (name: string, bytes: number) => void {
  return (name, bytes) => {
    if (bytes > mostBytes) throw new InputError(`${name} is over the limit of ${mostBytes / 1e6} MB`);
  };
}
