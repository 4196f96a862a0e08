// Reads a folder of observed grids. docs/climate.md lists the files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { fromLonLat } from '../../dist/core/vector.js';

/** The map is cut into squares this many degrees wide, and every third diagonal of them is left out of the fit. */
const REGION_DEG = 30;

function readGrid(folder, name, toValue) {
  const { width, height, data } = decode(readFileSync(join(folder, `earth-${name}.png`)));
  const values = Array.from(data, toValue);
  const at = (lon, lat) =>
    values[Math.floor(((90 - lat) / 180) * height) * width + (Math.floor(((lon + 540) / 360) * width) % width)];
  return { width, height, at };
}

const quantity = (folder, name, scale) => readGrid(folder, name, (pixel) => (pixel ? (pixel - 32_768) / scale : NaN));

/** The centres of the cells of a grid `stepDeg` wide. */
function centres(stepDeg) {
  const columns = 360 / stepDeg;
  return Array.from({ length: (columns * columns) / 2 }, (_, i) => [
    ((i % columns) + 0.5) * stepDeg - 180,
    90 - (Math.floor(i / columns) + 0.5) * stepDeg,
  ]);
}

export function readObservations(folder) {
  const elevation = quantity(folder, 'elevation', 1);
  const { classes } = JSON.parse(readFileSync(join(folder, 'earth-koppen.json'), 'utf8'));
  const koppen = readGrid(folder, 'koppen', (index) => (classes[index] === 'As' ? 'Aw' : classes[index]));
  const offsets = [-5, -3, -1, 1, 3, 5].flatMap((x, _, all) => all.map((y) => [x / 12, y / 12]));
  const meanOver = ([lon, lat], stepDeg, measure) =>
    offsets.reduce((total, [x, y]) => total + measure(elevation.at(lon + x * stepDeg, lat + y * stepDeg)), 0) /
    offsets.length;
  const heightAt = (place, stepDeg) => meanOver(place, stepDeg, (metres) => Math.max(0, metres));

  function sites(places, cellDeg, grids) {
    return {
      places,
      xyz: Float32Array.from(places.flatMap(fromLonLat)),
      elevationM: Float32Array.from(places, (place) => heightAt(place, cellDeg)),
      area: places.map(([, lat]) => Math.cos((lat * Math.PI) / 180)),
      fitted: places.map(
        ([lon, lat]) => (Math.floor((lon + 180) / REGION_DEG) + Math.floor((lat + 90) / REGION_DEG)) % 3 !== 0,
      ),
      ...Object.fromEntries(
        Object.entries(grids).map(([name, grid]) => [name, places.map((place) => grid.at(...place))]),
      ),
    };
  }
  const rain = Object.fromEntries(
    ['annual', 'djf', 'jja'].map((season) => [season, quantity(folder, `precipitation-${season}`, 1)]),
  );
  const both = (key, name) => ({
    [`${key}Jan`]: quantity(folder, `${name}-jan`, 100),
    [`${key}Jul`]: quantity(folder, `${name}-jul`, 100),
  });
  const atSea = (place) => !koppen.at(...place);
  return {
    geography: {
      land: Float32Array.from(centres(2), (place) => meanOver(place, 2, (metres) => Number(metres > 0))),
      heightM: Float32Array.from(centres(2), (place) => heightAt(place, 2)),
    },
    classed: sites(
      centres(1.5).filter((place) => !atSea(place) && elevation.at(...place) > 0),
      0.5,
      { koppen },
    ),
    land: sites(
      centres(2.5).filter((place) => !atSea(place)),
      2.5,
      { ...rain, ...both('air', 'temperature') },
    ),
    sea: sites(
      centres(2).filter((place, i) => atSea(place) && (i + Math.floor(i / 180)) % 3 === 0),
      0,
      {
        ...rain,
        ...both('sea', 'sst'),
        ...both('air', 'temperature'),
        ...both('east', 'wind-u'),
        ...both('north', 'wind-v'),
      },
    ),
  };
}
