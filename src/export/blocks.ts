// Large rasters are made a block at a time, on as many threads as there are. Blocks are nearly square, since each
// needs the valleys of a margin round it.
import { range } from '../core/arrays.ts';

export interface Block {
  left: number;
  top: number;
  width: number;
  height: number;
}

const [BLOCK_WIDTH, BLOCK_HEIGHT] = [192, 128];
/** Enough to keep the threads busy while a band is compressed. */
const BLOCKS_AHEAD = 96;

export function blockCount(width: number, height: number): number {
  return Math.ceil(width / BLOCK_WIDTH) * Math.ceil(height / BLOCK_HEIGHT);
}

export function* blocksOf(width: number, height: number): Generator<Block> {
  for (let top = 0; top < height; top += BLOCK_HEIGHT)
    for (let left = 0; left < width; left += BLOCK_WIDTH)
      yield { left, top, width: Math.min(BLOCK_WIDTH, width - left), height: Math.min(BLOCK_HEIGHT, height - top) };
}

/** Starts blocks ahead of the reader, and gives them in order. */
export async function* renderBlocks<T>(
  width: number,
  height: number,
  render: (block: Block) => Promise<T>,
): AsyncGenerator<[Block, T]> {
  const started: Promise<[Block, T]>[] = [];
  for (const block of blocksOf(width, height)) {
    const rendering = render(block).then((result): [Block, T] => [block, result]);
    // A failure is thrown when its turn comes, and not at all if the reader has left.
    rendering.catch(() => {});
    started.push(rendering);
    if (started.length > BLOCKS_AHEAD) yield* started.splice(0, 1);
  }
  yield* started;
}

type Values = Uint8Array | Float32Array;

/** Copies a block's rows into a raster whose first row is `firstRow`, with `size` values to a pixel. */
export function paste(raster: Values, width: number, firstRow: number, block: Block, values: Values): void {
  const size = values.length / (block.width * block.height);
  for (const row of range(block.height)) {
    const line = values.subarray(size * row * block.width, size * (row + 1) * block.width);
    raster.set(line, size * ((block.top - firstRow + row) * width + block.left));
  }
}

/** Joins blocks of bytes into bands of whole rows. Each band is overwritten by the next. */
export async function* bandsOf(width: number, blocks: AsyncIterable<[Block, Uint8Array]>): AsyncGenerator<Uint8Array> {
  let band: Uint8Array | undefined;
  for await (const [block, bytes] of blocks) {
    const size = (bytes.length / block.width) * width;
    band ??= new Uint8Array(size);
    paste(band, width, block.top, block, bytes);
    if (block.left + block.width === width) yield band.subarray(0, size);
  }
}
