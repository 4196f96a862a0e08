// The geological clock. It keeps a moment now and then, so that any age is a few steps away.
import { hashArrays } from '../../core/hash.ts';
import { Random } from '../../core/random.ts';
import { withScratch } from '../../core/scratch.ts';
import { softenSparse } from '../../mesh/blur.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Tectonics } from '../tectonics/setting.ts';
import { cover, moveParcels, straightenBorders, subduct } from './drift.ts';
import { findContacts, steerPlates } from './forces.ts';
import { beginHistory, copyHistory, type History, RATE_PARAMS, type Rates } from './history.ts';
import { accrete, carrySediment, pierce, thicken } from './mountains.ts';
import { reorganise, REORGANISE_MYR } from './reorganise.ts';

export const STEP_MYR = 2;
const KEEP_EVERY_MYR = 30;

function advance(reference: SphereMesh, history: History, rates: Rates, seed: number, stepMyr: number): void {
  const contacts = findContacts(reference, history);
  steerPlates(reference, history, contacts, rates.plateSpeed, stepMyr);
  thicken(reference, history, contacts, rates, stepMyr);
  history.ageMyr += stepMyr;
  moveParcels(reference, history, stepMyr);
  subduct(reference, history);
  cover(reference, history, softenSparse(reference, contacts.closingMmYr));
  straightenBorders(reference, history);
  pierce(reference, history);
  if (history.ageMyr % REORGANISE_MYR !== 0) return;
  carrySediment(reference, history, rates, REORGANISE_MYR);
  accrete(reference, history, seed + Math.floor(history.ageMyr / 100));
  reorganise(reference, history, rates.riftWait, new Random(seed, `${history.ageMyr} Myr`));
}

export class Timeline {
  private readonly kept: History[];
  private readonly step: (history: History, stepMyr: number) => void;
  private latest: History;

  constructor(reference: SphereMesh, first: Tectonics, rates: Rates) {
    this.latest = beginHistory(reference, first);
    this.kept = [copyHistory(this.latest, true)];
    this.step = (history, stepMyr) =>
      withScratch(() => advance(reference, history, rates, first.setting.noiseSeed, stepMyr));
  }

  /** How far it has been worked out. */
  get reachedMyr(): number {
    return KEEP_EVERY_MYR * (this.kept.length - 1);
  }

  private run(history: History, ageMyr: number): History {
    while (history.ageMyr + STEP_MYR <= ageMyr) {
      this.step(history, STEP_MYR);
      if (history.ageMyr === this.reachedMyr + KEEP_EVERY_MYR) this.kept.push(copyHistory(history, true));
    }
    return history;
  }

  /** Works out the next stretch. */
  extend(): void {
    this.run(copyHistory(this.kept[this.kept.length - 1]), this.reachedMyr + KEEP_EVERY_MYR);
  }

  /** The moment is lent: it changes at the next call. */
  at(ageMyr: number): History {
    const before = this.kept[Math.min(this.kept.length - 1, Math.floor(ageMyr / KEEP_EVERY_MYR))];
    if (this.latest.ageMyr > ageMyr || this.latest.ageMyr < before.ageMyr) this.latest = copyHistory(before);
    if (this.run(this.latest, ageMyr).ageMyr === ageMyr) return this.latest;
    const between = copyHistory(this.latest);
    this.step(between, ageMyr - between.ageMyr);
    return between;
  }
}

let last: { key: string; timeline: Timeline } | undefined;

/** The film and the stage share one timeline, so stopping the film does not run the ages again. */
export function timelineOf(reference: SphereMesh, first: Tectonics, rates: Rates): Timeline {
  const { plates, setting } = first;
  const key = JSON.stringify([
    hashArrays([setting.inlandKm, setting.orogens.stress]),
    setting.noiseSeed,
    plates.list,
    RATE_PARAMS.map((id) => rates[id]),
  ]);
  if (last?.key !== key) last = { key, timeline: new Timeline(reference, first, rates) };
  return last.timeline;
}

export const TIMELINE_NEEDS = ['reference', 'firstTectonics'] as const;

/** Works out the timeline toward an age a stretch at a time, and gives after each the age reached. */
export function* runAges(
  { reference, firstTectonics }: { reference: SphereMesh; firstTectonics: Tectonics },
  settings: Rates & { age: number },
): Generator<number> {
  if (settings.age < KEEP_EVERY_MYR) return;
  const timeline = timelineOf(reference, firstTectonics, settings);
  while (timeline.reachedMyr + KEEP_EVERY_MYR <= settings.age) {
    timeline.extend();
    yield timeline.reachedMyr;
  }
}
