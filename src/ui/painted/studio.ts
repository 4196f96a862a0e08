// Reads a painting and its legends from a running terrain studio. It only ever GETs, and only from the typed address.
import { InputError } from '../../core/input-error.ts';
import type { STUDIO_PATHS } from '../../world/legends/studio-names.ts';

type Paths = typeof STUDIO_PATHS;

const TIMEOUT_S = 20;
const NEEDED = ['painting', 'legend'];

function studioUrl(address: string, path: string): URL {
  const typed = address.trim().replace(/\/*$/, '/');
  const base = /^[a-z]+:\/\//i.test(typed) ? typed : `http://${typed}`;
  if (!URL.canParse(base) || !/^https?:\/\/[^/]/i.test(base))
    throw new InputError(`"${address}" is not a web address such as http://localhost:8080`);
  return new URL(`./${path.trim().replace(/^\/+/, '')}`, base);
}

async function get(url: URL, isNeeded: boolean): Promise<File | undefined> {
  const signal = AbortSignal.timeout(1000 * TIMEOUT_S);
  try {
    const response = await fetch(url, {
      signal,
      cache: 'no-store',
      credentials: 'omit',
      redirect: 'error',
      referrerPolicy: 'no-referrer',
    });
    if (!isNeeded && [204, 404].includes(response.status)) return undefined;
    if (!response.ok)
      throw new InputError(`The studio answered ${response.status} for ${url.pathname}; correct it under Paths`);
    return new File([await response.blob()], url.pathname.split('/').at(-1) || 'studio');
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      signal.aborted
        ? `${url.href} did not answer within ${TIMEOUT_S} s`
        : `${url.href} could not be read. Check that the studio is running there, and was built on or after 2026-09-20`,
      { cause: error },
    );
  }
}

/** An empty path leaves that file out. */
export async function fetchStudio(address: string, paths: Paths): Promise<Partial<Record<keyof Paths, File>>> {
  const files: Partial<Record<keyof Paths, File>> = {};
  for (const role of Object.keys(paths) as (keyof Paths)[])
    if (paths[role].trim() || NEEDED.includes(role))
      files[role] = await get(studioUrl(address, paths[role]), NEEDED.includes(role));
  return files;
}
