// Lines on the planet, as lines on the map.
import { range } from '../../core/arrays.ts';
import { Noise } from '../../core/noise.ts';
import { type LonLat, toLonLat, vectorAt, wrapLongitude } from '../../core/vector.ts';
import type { Point } from '../../maps/plane.ts';
import { riverCourses } from '../../sim/atlas/waters.ts';
import { NO_NODE } from '../../sim/surface/network.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { Survey } from './survey.ts';

/** The stretches of a line that are on the map or near it. */
export function visibleRuns(
  { project, height }: Pick<Survey, 'project' | 'height'>,
  places: readonly LonLat[],
): Point[][] {
  const points = places.map(project);
  const runs: Point[][] = [[]];
  const isBeyond = (a: Point, b: Point): boolean =>
    Math.max(a[0], b[0]) < -20 ||
    Math.min(a[0], b[0]) > MAP_WIDTH + 20 ||
    Math.max(a[1], b[1]) < -20 ||
    Math.min(a[1], b[1]) > height + 20;
  for (const i of range(points.length - 1)) {
    const isCut = Math.abs(points[i][0] - points[i + 1][0]) > 0.9 * MAP_WIDTH;
    if (isCut || isBeyond(points[i], points[i + 1])) runs.push([]);
    else runs[runs.length - 1].push(...points.slice(runs[runs.length - 1].length > 0 ? i + 1 : i, i + 2));
  }
  return runs.filter((run) => run.length > 1);
}

export function riverLines(survey: Pick<Survey, 'fields' | 'unitKm' | 'project' | 'height'>): Survey['rivers'] {
  const { mesh, water, channels } = survey.fields;
  const leastM3s = water.areaScale * Math.max(100, 26 * survey.unitKm * Math.sqrt(survey.unitKm) + 60 * survey.unitKm);
  // The cells know nothing of the bends that the surface adds, so a pen's own wavering stands in for them.
  const bent = new Noise(0, 0).push(
    channels.network.xyz,
    { name: 'bends', longestKm: 4 * mesh.spacingKm },
    0.2 * mesh.spacingKm,
  );
  const placeOf = (cell: number): LonLat =>
    toLonLat(channels.nodeOf[cell] === NO_NODE ? vectorAt(mesh.xyz, cell) : vectorAt(bent, channels.nodeOf[cell]));
  return riverCourses(water, channels).flatMap((course) => {
    let flowM3s = 0;
    const widths = course.slice(0, -1).map((cell) => {
      flowM3s = Math.max(flowM3s, water.dischargeM3s[cell]);
      return flowM3s < leastM3s / 3
        ? 0
        : Math.min(2.7, 0.3 * Math.round(2.6 * Math.sqrt(Math.sqrt(flowM3s / leastM3s))));
    });
    if (flowM3s < leastM3s) return [];
    // Stretches meet in the middle of a reach, where their curves have one direction.
    return [...new Set(widths)].filter(Boolean).flatMap((width) => {
      const [first, last] = [widths.indexOf(width), widths.lastIndexOf(width)];
      const places = course.slice(first, last + 3).map(placeOf);
      const middle = (a: LonLat, b: LonLat): LonLat => [a[0] + wrapLongitude(b[0] - a[0]) / 2, (a[1] + b[1]) / 2];
      if (first > 0 && places.length > 2) places[0] = middle(places[0], places[1]);
      if (last < widths.length - 2)
        places[places.length - 1] = middle(places[places.length - 2], places[places.length - 1]);
      return visibleRuns(survey, places).map((line): [number, Point[]] => [width, line]);
    });
  });
}
