/** How a layer is painted. None of it changes the planet. */
export interface Style {
  plates: boolean;
  /** The plates' borders alone. */
  borders?: boolean;
  cells: boolean;
  rivers: boolean;
  contours: boolean;
  clouds: boolean;
  /** A painted map's overlay sheet. */
  sheet: boolean;
  /** The compass bearing that light comes from. */
  lightDeg: number;
  /** How many times steeper than usual the relief is shaded. */
  relief: number;
}

export const PLAIN_STYLE: Style = {
  plates: false,
  cells: false,
  rivers: true,
  contours: false,
  clouds: false,
  sheet: false,
  lightDeg: 315,
  relief: 1,
};
