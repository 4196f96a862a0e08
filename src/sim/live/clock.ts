// The live clock. A long step works out only what outlasts it, so any step costs about the same.
import { range } from '../../core/arrays.ts';
import { Random } from '../../core/random.ts';
import { toLonLat } from '../../core/vector.ts';
import { runAir, stillAir } from './air.ts';
import { gridCellAt, type Happening, type Live, type Report, type Scene } from './live.ts';
import { skyAt } from './sky.ts';
import { LONGEST_LIFE_HOURS, runStorms } from './storms.ts';
import { runTowns, strike } from './towns.ts';
import { firstVolcanoes, runVolcanoes } from './volcanoes.ts';

const JOURNAL_LENGTH = 200;
const KEPT_STEPS = 60;
const ECLIPSE_SEARCH_HOURS = 72;

function findEclipses({ calendar }: Scene, fromHours: number, toHours: number, report: Report): void {
  const spanHours = Math.min(ECLIPSE_SEARCH_HOURS, toHours - fromHours);
  const looks = Math.ceil(spanHours);
  const times = range(looks + 1).map((look) => toHours - spanHours * (1 - look / looks));
  const skies = times.map((hours) => skyAt(calendar, hours));
  for (const look of range(looks)) {
    for (const [i, { eclipse, name, toward }] of skies[look + 1].moons.entries()) {
      if (eclipse && !skies[look].moons[i].eclipse)
        report(
          'eclipse',
          `The ${name.toLowerCase()} ${eclipse === 'solar' ? 'eclipses the sun' : 'is eclipsed'}`,
          toLonLat(toward),
          times[look + 1],
        );
    }
  }
}

export function step(scene: Scene, live: Live, stepHours: number): Live {
  const hours = live.hours + stepHours;
  const random = new Random(scene.seed, `${live.hours} h`);
  const news: Happening[] = [];
  const report: Report = (kind, text, place, when) => void news.push({ hours: when, kind, text, place });
  const { people, ranks } = runTowns(scene, live, hours, report);
  const struck = new Set(live.journal.map(({ text }) => text));
  const weather = runStorms(scene, live, stepHours, random.fork('storms'), report, (storm, stormHours) =>
    strike(scene, people, storm, stormHours, (site) => {
      const text = `Hurricane ${storm.number} strikes ${scene.sites[site].name}`;
      if (ranks[site] > 1 && !struck.has(text)) report('storm', text, scene.sites[site].place, hours);
      struck.add(text);
    }),
  );
  const fire = runVolcanoes(live, hours, random.fork('volcanoes'), report);
  const vents = fire.volcanoes
    .filter(({ phase, heightM }) => phase === 'erupting' && heightM > 0)
    .map(({ place }) => gridCellAt(place));
  findEclipses(scene, live.hours, hours, report);
  return {
    hours,
    people,
    ranks,
    ...weather,
    ...fire,
    air: runAir(scene, live.air, weather.storms, vents, live.hours, hours),
    journal:
      news.length === 0
        ? live.journal
        : [...live.journal, ...news.toSorted((a, b) => a.hours - b.hours)].slice(-JOURNAL_LENGTH),
  };
}

/** The weather has been running for some days before. */
export function beginLive(scene: Scene, hours = 0): Live {
  const before = hours - LONGEST_LIFE_HOURS;
  const air = stillAir(scene, before);
  const first = {
    hours,
    coolingC: 0,
    journal: [],
    volcanoes: firstVolcanoes(scene, hours),
    people: Float32Array.from(scene.sites, ({ population }) => population),
    ranks: Uint8Array.from(scene.sites, ({ rank }) => rank),
  };
  const warm = step(scene, { ...first, hours: before, air, storms: [], stormsEver: 0 }, LONGEST_LIFE_HOURS);
  return { ...warm, ...first, air: { ...warm.air, fallenMm: air.fallenMm } };
}

/** Steps, and keeps the last of them to go back through. */
export class Clock {
  readonly scene: Scene;
  readonly past: Live[] = [];
  now: Live;
  private future: Live[] = [];

  constructor(scene: Scene, now: Live) {
    this.scene = scene;
    this.now = now;
  }

  run(stepHours: number): void {
    this.future = [];
    this.goTo(step(this.scene, this.now, stepHours));
  }

  /** Retakes a step that was taken back, if there is one. */
  forward(stepHours: number): void {
    this.goTo(this.future.pop() ?? step(this.scene, this.now, stepHours));
  }

  back(): void {
    const before = this.past.pop();
    if (!before) return;
    this.future.push(this.now);
    this.now = before;
  }

  private goTo(next: Live): void {
    if (this.past.push(this.now) > KEPT_STEPS) this.past.shift();
    this.now = next;
  }
}
