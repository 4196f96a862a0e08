import { signal } from '@preact/signals';
import { printStyle } from '../atlas/state.ts';
import { readStored, writeStored } from '../stored.ts';
import { RELEASE } from './release.ts';

export type HelpPage = 'tutorial' | 'shortcuts' | 'news';

const seen = readStored('release');

/** A browser that keeps nothing would get the tutorial on every visit, so it gets none. */
export const helpPage = signal<HelpPage | undefined>(
  seen === RELEASE || printStyle.value || !writeStored('release', RELEASE) ? undefined : seen ? 'news' : 'tutorial',
);
