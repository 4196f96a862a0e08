// Files that no run has seen before.
import { readFileSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { freshSeed, orogen } from './measure.mjs';

/** A 4,096 px heightmap of a random planet, a painting of its heights, and 1,000 places. */
export function freshInputs(folder) {
  orogen('export', '--seed', freshSeed(), '--layers', 'elevation', '--data', '--width', 4096, '--out', folder);
  const [heightmap, painting, places] = ['elevation.png', 'painting.png', 'places.json'].map(
    (name) => `${folder}/${name}`,
  );
  const { width, height, data } = decode(readFileSync(heightmap));
  const { offset, scale } = JSON.parse(readFileSync(`${folder}/elevation.json`, 'utf8'));
  const { classes } = JSON.parse(readFileSync('public/painted-legend.json', 'utf8'));
  const sea = classes.find((row) => row.sea);
  const lands = classes.filter((row) => row.uplift_mm_yr).toSorted((a, b) => a.uplift_mm_yr - b.uplift_mm_yr);
  const rgb = new Uint8Array(3 * data.length);
  data.forEach((pixel, i) => {
    const metres = offset + scale * pixel;
    rgb.set((metres > 0 ? (lands[Math.floor(metres / 700)] ?? lands.at(-1)) : sea).rgb, 3 * i);
  });
  writeFileSync(painting, encode({ width, height, data: rgb, channels: 3 }));
  const place = () => [360 * Math.random() - 180, 180 * Math.random() - 90];
  writeFileSync(places, JSON.stringify(Array.from({ length: 1000 }, place)));
  return { folder, heightmap, painting, places };
}
