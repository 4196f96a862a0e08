// Settlements grow toward what their land feeds, and the weather of each year takes its share.
import { hashToUnit, scramble } from '../../core/hash.ts';
import { cos, exp, smoothstep } from '../../core/math.ts';
import { arcKm, dot, RADIUS_KM } from '../../core/vector.ts';
import { type Live, RANKS, type Report, type Scene, type Site, type Storm, YEAR_HOURS } from './live.ts';
import { HURRICANE_KM_H, windShare } from './storms.ts';

const GROWTH_A_YEAR = 0.025;
/** The share of those whom the land cannot feed that is lost in a year. */
const FAMINE_A_YEAR = 0.35;
const HURRICANE_TOLL_AN_HOUR = 0.0012;
/** A bad year strikes a whole region at once. */
const REGION_DEG = 9;
const DROUGHT_YEARS = 3;
/** A village is left when it has shrunk to this share of what its land can feed. */
const LEFT_AT = 0.38;
const REVIVAL_A_YEAR = 0.012;

type Trouble = 'drought' | 'cold year' | 'flood';

function luck({ seed }: Scene, what: number, where: number, when: number): number {
  return hashToUnit(scramble(scramble(seed + what) + where) + when);
}

/** The share of a usual harvest, and what spoiled it. */
function harvest(scene: Scene, site: Site, year: number, coolingC: number): [share: number, trouble?: Trouble] {
  const region = 100 * Math.floor(site.place[0] / REGION_DEG) + Math.floor(site.place[1] / REGION_DEG);
  const depth = luck(scene, 0, region, year);
  if (luck(scene, 1, region, Math.floor(year / DROUGHT_YEARS)) < 0.015 + 0.1 * site.dryness)
    return [0.55 - 0.5 * depth * site.dryness - 0.1 * depth, 'drought'];
  if (luck(scene, 2, region, year) < site.cold * (0.03 + 0.15 * coolingC))
    return [0.7 - 0.55 * depth * site.cold, 'cold year'];
  if (site.isOnRiver && luck(scene, 3, region, year) < 0.02) return [0.75 - 0.3 * depth, 'flood'];
  return [0.92 + 0.16 * depth];
}

function grown(people: number, fed: number, years: number): number {
  if (people > fed) return fed + (people - fed) * exp(-FAMINE_A_YEAR * years);
  return (fed * people) / (people + (fed - people) * exp(-GROWTH_A_YEAR * years));
}

/** A rank is kept until well below its least, so that it does not flicker. */
function rankOf({ leastPeople }: Scene, site: Site, people: number, rank: number): number {
  if (rank === 1 && people < LEFT_AT * Math.min(site.capacity, site.population || people)) return 0;
  if (rank > 1 && people < 0.75 * leastPeople[rank]) return rank - 1;
  return rank < 3 && people > Math.max(leastPeople[rank + 1], 1.1 * site.population) ? rank + 1 : rank;
}

/** Takes a storm's toll from `people`, in place. */
export function strike(
  { sites }: Scene,
  people: Float32Array,
  storm: Storm,
  hours: number,
  hit: (site: number) => void,
): void {
  if (storm.windKmH < 0.75 * HURRICANE_KM_H) return;
  const rim = cos(storm.radiusKm / RADIUS_KM);
  for (let i = 0; i < sites.length; i++) {
    if (dot(sites[i].point, storm.point) < rim) continue;
    const windKmH = storm.windKmH * windShare(storm, arcKm(sites[i].point, storm.point));
    people[i] *=
      1 -
      HURRICANE_TOLL_AN_HOUR *
        hours *
        smoothstep(0.7 * HURRICANE_KM_H, 1.7 * HURRICANE_KM_H, windKmH) *
        (sites[i].isPort ? 2 : 1);
    if (windKmH > HURRICANE_KM_H) hit(i);
  }
}

export function runTowns(scene: Scene, live: Live, toHours: number, report: Report): Pick<Live, 'people' | 'ranks'> {
  const [people, ranks] = [live.people.slice(), live.ranks.slice()];
  const { yearHours } = scene.calendar;
  for (let hours = live.hours, year = Math.floor(hours / yearHours); hours < toHours; year++) {
    const endHours = Math.min(toHours, (year + 1) * yearHours);
    const isNewYear = endHours === (year + 1) * yearHours;
    for (const [i, site] of scene.sites.entries()) {
      const tell = (text: string): void => report('settlement', text, site.place, endHours);
      const before = ranks[i];
      if (before === 0) {
        if (!isNewYear || luck(scene, 4, i, year) > REVIVAL_A_YEAR) continue;
        [people[i], ranks[i]] = [0.5 * site.capacity, 1];
        tell(`${site.name} is settled again`);
        continue;
      }
      const [share, trouble] = harvest(scene, site, year, live.coolingC);
      people[i] = grown(people[i], share * site.capacity, (endHours - hours) / YEAR_HOURS);
      if (isNewYear && trouble && before === 3)
        tell(
          people[i] > 1.2 * share * site.capacity
            ? `A ${trouble} brings famine to ${site.name}`
            : `${site.name} suffers a ${trouble}`,
        );
      ranks[i] = rankOf(scene, site, people[i], before);
      if (ranks[i] === 0) people[i] = 0;
      if (ranks[i] !== before)
        tell(
          ranks[i] === 0
            ? `${site.name} falls to ruin`
            : `${site.name} ${ranks[i] > before ? 'grows into' : 'shrinks to'} a ${RANKS[ranks[i]]}`,
        );
    }
    hours = endHours;
  }
  return { people, ranks };
}
