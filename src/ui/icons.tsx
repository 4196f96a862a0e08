import type { JSX } from 'preact';

/** Strokes on a 20×20 grid. */
const PATHS = {
  globe: 'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15Zm0 0c-4 3.5-4 11.5 0 15 4-3.5 4-11.5 0-15ZM2.5 10h15',
  map: 'M2.5 5.5l5-2 5 2 5-2v11l-5 2-5-2-5 2Zm5-2v11m5-9v11',
  copy: 'M7 7h9v10H7Zm-3 6V3h9',
  link: 'M8.5 11.5a3 3 0 0 0 4.3 0l3-3a3 3 0 0 0-4.3-4.3l-.9.9m.9 3.4a3 3 0 0 0-4.3 0l-3 3a3 3 0 0 0 4.3 4.3l.9-.9',
  play: 'M6 4l10 6-10 6Z',
  pause: 'M7 4v12m6-12v12',
  close: 'M5 5l10 10M15 5 5 15',
  sliders: 'M3 6h7m4 0h3M3 14h3m4 0h7M12 4v4M8 12v4',
  export: 'M10 3v9m-4-3.5 4 4 4-4M3.5 13.5v3h13v-3',
  save: 'M3.5 3.5h10l3 3v10h-13Zm3 0v4h6v-4m-6 13v-5h7v5',
  open: 'M2.5 16V4h5l2 2h6v2.5M2.5 16l2.5-7.5h13L15.5 16Z',
  undo: 'M7 4 3.5 7.5 7 11M3.5 7.5H12a4.25 4.25 0 0 1 0 8.5H8',
  redo: 'M13 4l3.5 3.5L13 11m3.5-3.5H8A4.25 4.25 0 0 0 8 16h4',
  move: 'M10 2.5v15M2.5 10h15M8 4.5l2-2 2 2m-4 11 2 2 2-2M4.5 8l-2 2 2 2m11-4 2 2-2 2',
  brush: 'M17 3 9 10l1.5 1.5ZM8.5 11C5 11 6 15 3 16.5c3.5 1 7 0 7-4Z',
  fill: 'M8.5 3 15 9.5 9 15.5 3 9.5 8 4.5M3 9.5h12m1.5 3.5c-2 3-1 4 0 4s2-1 0-4Z',
  pencil: 'M3.5 16.5 4 13l9.5-9.5 3 3L7 16Zm8-11 3 3',
  plates: 'M3 3h14v14H3Zm6 0-1 5 4 3-1 6M3 10l5-2m4 3 5-2',
  raise: 'M2 17c4 0 4-5 8-5s4 5 8 5M10 9V2.5M7.5 5 10 2.5 12.5 5',
  lower: 'M2 12c4 0 4 5 8 5s4-5 8-5M10 3v7M7.5 7.5 10 10l2.5-2.5',
  smooth: 'M2 8c3-4 5-4 8 0s5 4 8 0M2 15h16',
  range: 'M1.5 16 5.5 8l2.5 4.5L11.5 5l3 6L16 9l2.5 7Z',
  turn: 'M10 1.5v17M13 6.3c2.7.6 4.5 1.9 4.5 3.7 0 2.2-3.4 4-7.5 4s-7.5-1.8-7.5-4C2.5 8.2 4.3 6.9 7 6.3M5 4.5l2 1.8-1.5 2.2',
  atlas: 'M10 5.5C8 4 5.5 3.8 2.5 4v11.5c3-.2 5.5 0 7.5 1.5 2-1.5 4.5-1.7 7.5-1.5V4c-3-.2-5.5 0-7.5 1.5Zm0 0V17',
  ruler: 'M2.5 13.5l11-11 4 4-11 11Zm3-3 2 2m1-5 2 2m1-5 2 2',
  time: 'M5 2.5h10M5 17.5h10M6 2.5c0 6 8 9 8 15m0-15c0 6-8 9-8 15',
  back: 'M5 4v12M15 4l-7 6 7 6Z',
  forward: 'M15 4v12M5 4l7 6-7 6Z',
  skip: 'M3 4.5 9.5 10 3 15.5Zm7.5 0L17 10l-6.5 5.5Z',
  sun: 'M10 6.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM10 1.5v2m0 13v2M1.5 10h2m13 0h2M4 4l1.4 1.4m9.2 9.2L16 16M4 16l1.4-1.4m9.2-9.2L16 4',
  storm: 'M10 6a4 4 0 1 0 0 8 4 4 0 0 0 0-8Zm-4 4c0-5 3-7.5 8-7.5M14 10c0 5-3 7.5-8 7.5',
  camera: 'M2.5 6h3.5l1.5-2h5L14 6h3.5v10h-15ZM10 8a2.75 2.75 0 1 0 0 5.5A2.75 2.75 0 0 0 10 8Z',
  sidebar: 'M3 4h14v12H3Zm5 0v12',
  help: 'M7 7.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.4m0 3v.5',
  peak: 'M1.5 16.5 8 4l3.2 6.2L13.5 7l5 9.5Z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, pressed, ...button }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} aria-pressed={pressed} {...button}>
      <Icon name={icon} />
    </button>
  );
}

/** Its word is in a `span`, which a narrow screen may hide. */
export function WordButton({ icon, label, pressed, ...button }: IconButtonProps & { title?: string }): JSX.Element {
  return (
    <button type="button" aria-label={label} aria-pressed={pressed} {...button}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
