// Noise for many points at once. An octave is one trilinear read of a small block of blurred white noise,
// turned and shifted by its seed: an isotropic Gaussian field of unit variance, for a fraction of simplex's cost.
import { hashText, hashToUnit } from './hash.ts';
import { smoothstep } from './math.ts';
import { Random } from './random.ts';
import { scratch } from './scratch.ts';
import { RADIUS_KM, scale } from './vector.ts';

const ROW = 64;
const SLAB = ROW * ROW;
const VOLUME = SLAB * ROW;
const TEXELS_PER_WAVE = 8;
const LACUNARITY = 2.07;

/** One binomial blur along an axis. Indices wrap as a whole, which tiles space without a seam. */
function blurAxis(from: Float32Array, stride: number): Float32Array {
  const to = new Float32Array(VOLUME + SLAB + ROW + 1);
  const last = VOLUME - 1;
  for (let i = 0; i < to.length; i++) {
    const inner = from[(i + stride) & last] + from[(i + 2 * stride) & last];
    to[i] = 0.2365 * (3 * inner + from[i & last] + from[(i + 3 * stride) & last]);
  }
  return to;
}

function whiteNoise(): Float32Array {
  const values = new Float32Array(VOLUME);
  for (let i = 0; i < VOLUME; i++) values[i] = (hashToUnit(i) - 0.5) * Math.sqrt(12);
  return values;
}

const TEXELS = [1, ROW, SLAB].reduce(blurAxis, whiteNoise());

/** The 3×4 matrix that takes a point of the unit sphere to positive texel coordinates u, v and w. */
type Frame = Record<`${'u' | 'v' | 'w'}${'x' | 'y' | 'z' | '0'}`, number>;

function texelFrame(seed: number, wavelengthKm: number): Frame {
  const random = new Random(seed, 'frame');
  const texelsPerRadius = (RADIUS_KM / wavelengthKm) * TEXELS_PER_WAVE;
  const [[ux, uy, uz], [vx, vy, vz], [wx, wy, wz]] = random.axes().map((axis) => scale(axis, texelsPerRadius));
  const shift = (): number => 2 * texelsPerRadius + random.between(0, ROW);
  return { ux, uy, uz, u0: shift(), vx, vy, vz, v0: shift(), wx, wy, wz, w0: shift() };
}

function readTexels(at: number, right: number, up: number, ahead: number): number {
  const texels = TEXELS;
  const left = 1 - right;
  const a = texels[at] * left + texels[at + 1] * right;
  const b = texels[at + 64] * left + texels[at + 65] * right;
  const c = texels[at + 4096] * left + texels[at + 4097] * right;
  const d = texels[at + 4160] * left + texels[at + 4161] * right;
  const near = a + (b - a) * up;
  const far = c + (d - c) * up;
  return near + (far - near) * ahead;
}

/**
 * Pushes each point by three fields, read at one place in far apart parts of the block, and drops it back onto the
 * sphere.
 */
function pushPoints(xyz: Float32Array, frame: Frame, step: number): Float32Array {
  const { ux, uy, uz, u0, vx, vy, vz, v0, wx, wy, wz, w0 } = frame;
  const moved = scratch(Float32Array, xyz.length);
  for (let i = 0; i < xyz.length; i += 3) {
    let x = xyz[i];
    let y = xyz[i + 1];
    let z = xyz[i + 2];
    const u = ux * x + uy * y + uz * z + u0;
    const v = vx * x + vy * y + vz * z + v0;
    const w = wx * x + wy * y + wz * z + w0;
    const at = (u | 0) + ((v | 0) << 6) + ((w | 0) << 12);
    x += step * readTexels(at & 0x3ffff, u - (u | 0), v - (v | 0), w - (w | 0));
    y += step * readTexels((at + 0x14ad5) & 0x3ffff, u - (u | 0), v - (v | 0), w - (w | 0));
    z += step * readTexels((at + 0x2a56b) & 0x3ffff, u - (u | 0), v - (v | 0), w - (w | 0));
    const shrink = 1 / Math.sqrt(x * x + y * y + z * z);
    moved[i] = x * shrink;
    moved[i + 1] = y * shrink;
    moved[i + 2] = z * shrink;
  }
  return moved;
}

function addOctave(sum: Float32Array, xyz: Float32Array, frame: Frame, amplitude: number): void {
  const { ux, uy, uz, u0, vx, vy, vz, v0, wx, wy, wz, w0 } = frame;
  for (let i = 0; i < sum.length; i++) {
    const x = xyz[3 * i];
    const y = xyz[3 * i + 1];
    const z = xyz[3 * i + 2];
    const u = ux * x + uy * y + uz * z + u0;
    const v = vx * x + vy * y + vz * z + v0;
    const w = wx * x + wy * y + wz * z + w0;
    const at = (u | 0) + ((v | 0) << 6) + ((w | 0) << 12);
    sum[i] += amplitude * readTexels(at & 0x3ffff, u - (u | 0), v - (v | 0), w - (w | 0));
  }
}

export interface Spectrum {
  /** Fields of different names are independent. One name has one spectrum. */
  name: string;
  longestKm: number;
  /** Without it there is one octave. */
  shortestKm?: number;
  /** Each octave's amplitude as a share of the one before. */
  gain?: number;
}

interface Octave {
  frame: Frame;
  amplitude: number;
}

/** Seeded noise fields that leave out what is too fine for samples `spacingKm` apart. */
export class Noise {
  private readonly seed: number;
  private readonly known = new Map<string, Octave[]>();
  readonly spacingKm: number;

  constructor(seed: number, spacingKm: number) {
    this.seed = seed;
    this.spacingKm = spacingKm;
  }

  private octaves({ name, longestKm, shortestKm = longestKm, gain = 0.5 }: Spectrum, stretch: number): Octave[] {
    const octaves = this.known.get(name) ?? [];
    if (this.known.has(name)) return octaves;
    this.known.set(name, octaves);
    for (let km = longestKm, amplitude = 1; km >= shortestKm; km /= LACUNARITY, amplitude *= gain) {
      const resolved = smoothstep(1.2, 2.4, km / this.spacingKm);
      if (resolved === 0) break;
      const frame = texelFrame(hashText(name, this.seed + octaves.length), stretch * km);
      octaves.push({ frame, amplitude: amplitude * resolved });
    }
    return octaves;
  }

  /** Rolling noise with mean 0. Its first octave has a standard deviation of 1. */
  fractal(xyz: Float32Array, spectrum: Spectrum): Float32Array {
    const sum = scratch(Float32Array, xyz.length / 3);
    for (const { frame, amplitude } of this.octaves(spectrum, 1)) addOctave(sum, xyz, frame, amplitude);
    return sum;
  }

  /** Moves points by one octave, with a standard deviation of `km` along each axis. */
  push(xyz: Float32Array, spectrum: Spectrum, km: number): Float32Array {
    return pushPoints(xyz, this.octaves(spectrum, 1)[0].frame, km / RADIUS_KM);
  }

  /** Sharp crests, rougher on high ground than in the hollows. Mean 0, and a deviation near 1. */
  ridged(xyz: Float32Array, spectrum: Spectrum): Float32Array {
    const sum = scratch(Float32Array, xyz.length / 3);
    const octave = scratch(Float32Array, sum.length);
    // A wave crosses zero twice, so it makes two crests.
    for (const { frame, amplitude } of this.octaves(spectrum, 2)) {
      addOctave(octave.fill(0), xyz, frame, 1);
      addCrests(sum, octave, amplitude);
    }
    return sum;
  }
}

function addCrests(sum: Float32Array, octave: Float32Array, amplitude: number): void {
  for (let i = 0; i < sum.length; i++) {
    const away = Math.abs(octave[i]);
    const crest = 1.65 - (4.3 * away) / (1 + away);
    const exposure = 1 + (0.7 * sum[i]) / (1 + Math.abs(sum[i]));
    sum[i] += amplitude * exposure * crest;
  }
}
