import type { Lettering } from './lettering.ts';

/** The IM Fell types, digitised by Igino Marini, under the SIL Open Font Licence. Paths are in the packages. */
export const FONTS: Record<Lettering['face'], { family: string; style: string; path: string }> = {
  roman: {
    family: 'IM FELL English',
    style: 'normal',
    path: '@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2',
  },
  italic: {
    family: 'IM FELL English',
    style: 'italic',
    path: '@fontsource/im-fell-english/files/im-fell-english-latin-400-italic.woff2',
  },
  capitals: {
    family: 'IM FELL English SC',
    style: 'normal',
    path: '@fontsource/im-fell-english-sc/files/im-fell-english-sc-latin-400-normal.woff2',
  },
};
