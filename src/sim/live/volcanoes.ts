// Volcanoes grow, sleep, erupt and grow again, each time more weakly. They run far faster than Earth's, to be seen.
import { exp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { type Live, type Report, type Scene, type Volcano, YEAR_HOURS } from './live.ts';

const GROWTH_M_A_YEAR = 14;
/** The share of its height above the sea that an eruption takes off. */
const BLOWN_OFF = 0.08;
const COOLING_C = 0.45;
const COOLING_YEARS = 1.2;

const PHASES: Record<Volcano['phase'], { next: Volcano['phase']; years: [number, number] }> = {
  growing: { next: 'asleep', years: [8, 40] },
  asleep: { next: 'erupting', years: [15, 120] },
  erupting: { next: 'growing', years: [0.1, 1] },
};

export function phaseHours(phase: Volcano['phase'], random: Random): number {
  return YEAR_HOURS * random.between(...PHASES[phase].years);
}

export function runVolcanoes(
  live: Live,
  toHours: number,
  random: Random,
  report: Report,
): Pick<Live, 'volcanoes' | 'coolingC'> {
  const faded = (sinceHours: number): number => exp((sinceHours - toHours) / (COOLING_YEARS * YEAR_HOURS));
  let coolingC = live.coolingC * faded(live.hours);
  const volcanoes = live.volcanoes.map((before) => {
    const volcano = { ...before };
    const { name, place } = volcano;
    for (let hours = live.hours; hours < toHours;) {
      const endHours = Math.min(toHours, volcano.untilHours);
      const grownM =
        volcano.phase === 'growing' ? (GROWTH_M_A_YEAR * volcano.vigour * (endHours - hours)) / YEAR_HOURS : 0;
      if (volcano.heightM <= 0 && volcano.heightM + grownM > 0)
        report(
          'volcano',
          `${name} breaks the surface as an island`,
          place,
          hours - ((endHours - hours) * volcano.heightM) / grownM,
        );
      volcano.heightM += grownM;
      hours = endHours;
      if (hours < volcano.untilHours) break;
      volcano.phase = PHASES[volcano.phase].next;
      volcano.untilHours += phaseHours(volcano.phase, random);
      if (volcano.phase === 'asleep') report('volcano', `${name} falls asleep`, place, hours);
      if (volcano.phase !== 'erupting') continue;
      report('volcano', `${name} erupts`, place, hours);
      if (volcano.heightM > 0) coolingC += COOLING_C * volcano.vigour * faded(hours);
      volcano.heightM -= BLOWN_OFF * Math.max(0, volcano.heightM);
      volcano.vigour = Math.max(0.15, 0.85 * volcano.vigour);
    }
    return volcano;
  });
  return { volcanoes, coolingC };
}

export const firstVolcanoes = ({ volcanoes }: Scene, hours: number): Volcano[] =>
  volcanoes.map((volcano) => ({ ...volcano, untilHours: hours + volcano.untilHours }));
