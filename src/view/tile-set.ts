// The tiles of one picture of one planet: which the view needs, which have come, and which to let go.
import type { LonLat } from '../core/vector.ts';
import { childrenOf, ROOT_TILES, type Tile, TILE_PIXELS, type TileBounds } from '../maps/tiles.ts';
import { KM_PER_DEGREE } from '../maps/window.ts';
import type { Lens, Pose } from './lens.ts';
import { type GroundUniforms, TileMesh } from './tile-mesh.ts';

export interface TileSource {
  /** Whether the globe gives it sunlight, water and air. */
  natural: boolean;
  /** It is soon to be replaced, so its tiles are half as fine. */
  isPassing: boolean;
  /** Where the globe turns to as this picture appears. */
  facing?: Partial<Pose>;
  /** One function for each tile that may be in the making at once. */
  brushes: ((bounds: TileBounds) => Promise<Tile>)[];
}

/** About 250 kB each on the GPU. */
const MOST_TILES = 400;
/** A tile's pixel may be this much larger than the screen's. */
const SOFTNESS = 1.1;

interface Node {
  bounds: TileBounds;
  children?: Node[];
  mesh?: TileMesh;
  asked?: boolean;
  lastSeen: number;
}

/** Forgets branches that hold no tile and are out of sight. Says whether this one is such a branch. */
function prune(node: Node, frame: number): boolean {
  if (node.children?.map((child) => prune(child, frame)).every(Boolean)) node.children = undefined;
  return !node.children && !node.mesh && !node.asked && node.lastSeen < frame;
}

export class TileSet {
  readonly source: TileSource;
  /** Whether every tile that the last frame wanted has come. */
  sharp = false;
  private readonly roots: Node[] = ROOT_TILES.map((bounds) => ({ bounds, lastSeen: 0 }));
  private readonly painted = new Set<Node>();
  private readonly idleBrushes: TileSource['brushes'];
  private readonly uniforms: GroundUniforms;
  private readonly onTile: () => void;
  private wanted: Node[] = [];
  private frame = 0;
  private stopped = false;

  constructor(source: TileSource, uniforms: GroundUniforms, onTile: () => void) {
    this.source = source;
    this.idleBrushes = [...source.brushes];
    this.uniforms = uniforms;
    this.onTile = onTile;
  }

  /** The best tiles that cover the view, or nothing while there are holes. Asks for better ones. */
  select(lens: Lens, pixelRatio: number): TileMesh[] | undefined {
    this.frame++;
    const fineness = this.source.isPassing ? pixelRatio / 2 : pixelRatio;
    const missing: { node: Node; rank: number }[] = [];
    const coverAll = (nodes: Node[]): TileMesh[] | undefined => {
      const covers = nodes.map(cover);
      return covers.every((meshes) => meshes !== undefined) ? covers.flat() : undefined;
    };
    const cover = (node: Node): TileMesh[] | undefined => {
      const pixelKm = lens.pixelKmOn(node.bounds);
      if (pixelKm === undefined) return [];
      node.lastSeen = this.frame;
      const blur = (fineness * node.bounds.heightDeg * KM_PER_DEGREE) / (TILE_PIXELS - 1) / pixelKm;
      if (!node.mesh) missing.push({ node, rank: blur });
      const finer =
        blur > SOFTNESS
          ? coverAll((node.children ??= childrenOf(node.bounds).map((bounds) => ({ bounds, lastSeen: 0 }))))
          : undefined;
      return finer ?? (node.mesh && [node.mesh]);
    };
    const meshes = coverAll(this.roots);
    // All roots come first, so that turning the globe never shows a hole; then the blurriest of the rest.
    this.wanted = [...this.roots, ...missing.toSorted((a, b) => b.rank - a.rank).map(({ node }) => node)];
    this.sharp = missing.length === 0;
    this.ask();
    return meshes;
  }

  /** From the finest tile that has come, down to `depth` levels below the roots. */
  heightM(place: LonLat, depth = Infinity): number {
    const holds = ({ bounds }: Node): boolean =>
      place[0] <= bounds.westDeg + bounds.widthDeg && place[1] >= bounds.northDeg - bounds.heightDeg;
    let finest: TileMesh | undefined;
    for (let node = this.roots.find(holds); node && depth >= 0; node = node.children?.find(holds), depth--)
      finest = node.mesh ?? finest;
    return finest?.heightM(place) ?? 0;
  }

  /** Whether it can show the planet from any side. */
  get whole(): boolean {
    return this.roots.every((root) => root.mesh);
  }

  private ask(): void {
    for (const node of this.wanted) {
      if (node.mesh || node.asked || this.stopped) continue;
      const brush = this.idleBrushes.shift();
      if (!brush) return;
      void this.paint(node, brush);
    }
  }

  private async paint(node: Node, brush: TileSource['brushes'][number]): Promise<void> {
    node.asked = true;
    const tile = await brush(node.bounds);
    if (this.stopped) return;
    node.asked = false;
    node.mesh = new TileMesh(node.bounds, tile, this.uniforms);
    this.painted.add(node);
    this.evict();
    this.idleBrushes.push(brush);
    this.ask();
    this.onTile();
  }

  private evict(): void {
    if (this.painted.size <= MOST_TILES) return;
    const unseen = [...this.painted].filter((node) => node.lastSeen < this.frame && !this.roots.includes(node));
    for (const node of unseen.toSorted((a, b) => a.lastSeen - b.lastSeen).slice(0, this.painted.size - MOST_TILES)) {
      node.mesh?.dispose();
      node.mesh = undefined;
      this.painted.delete(node);
    }
    for (const root of this.roots) prune(root, this.frame);
  }

  /** Keeps what it has, and asks for no more. */
  stop(): void {
    this.stopped = true;
  }

  dispose(): void {
    this.stop();
    for (const node of this.painted) node.mesh?.dispose();
  }
}
