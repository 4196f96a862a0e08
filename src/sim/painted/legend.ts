// What a painting's colours mean. Lengths are the painted world's own, which the globe enlarges to Earth's size.

export interface PaintClass {
  name: string;
  colour: number;
  isSea: boolean;
  depthM: number;
  upliftMmYr: number;
  erodibility: number;
  /** Only this share of the planet gets the full uplift; the rest gets the floor's. */
  massif?: { floorMmYr: number; fraction: number };
  /** Uplift rises from the floor's at the shore to its full rate this far inland. */
  coastalPlain?: { widthKm: number; floorMmYr: number };
  /** From 0 to 1: how much the planet's rock provinces change its erodibility. */
  lithologyMix: number;
  /** An outline gives way to the classes beside it, or to `edgeClass` if it touches a pole. */
  isOutline: boolean;
  edgeClass?: number;
  /** It is never painted. */
  isDerived: boolean;
}

/** The part of a legend that reading a picture takes, so that a change of rate does not read it again. */
export interface Palette {
  classes: Pick<PaintClass, 'name' | 'colour' | 'isSea' | 'isOutline' | 'edgeClass' | 'isDerived'>[];
  /** The class of what is left unpainted. */
  blank: number;
}

export function paletteOf(legend: readonly PaintClass[]): Palette {
  const depthsM = legend.map(({ isSea, isOutline, depthM }) => (isOutline ? -2 : isSea ? depthM : -1));
  return {
    classes: legend.map(({ name, colour, isSea, isOutline, edgeClass, isDerived }) => ({
      name,
      colour,
      isSea,
      isOutline,
      edgeClass,
      isDerived,
    })),
    blank: depthsM.indexOf(Math.max(...depthsM)),
  };
}

/** The constants of the stream-power law, and of the fine grid that the class table's angles are about. */
export interface Bake {
  cellM: number;
  k: number;
  m: number;
  reposeDeg: number;
  /** Each rock province takes one of these. */
  rockFactors: number[];
}

export const USUAL_BAKE: Bake = { cellM: 8, k: 5e-5, m: 0.5, reposeDeg: 35, rockFactors: [0.7, 1, 1.45] };

export interface Mark {
  name: string;
  colour: number;
  note: string;
  /** Multiplies how far the coast may be moved. */
  coastJitter?: number;
  matchDistance: number;
  leastPixels: number;
}
