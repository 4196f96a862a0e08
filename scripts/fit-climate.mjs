// Fits the climate's constants to Earth by Levenberg and Marquardt's method, and writes them into the source.
// Usage, after a build: node scripts/fit-climate.mjs FOLDER [STEPS]. With 0 steps it only prints the scores.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Matrix, solve } from 'ml-matrix';
import { CONSTANT_TABLE } from '../dist/sim/climate/constants.js';
import { residuals, scores } from './climate/misfit.mjs';
import { readObservations } from './climate/observations.mjs';

const SOURCE = 'src/sim/climate/constants.ts';
const NUDGE = 0.03;
/** A gentle pull toward the middle of each constant's bounds. */
const RESTRAINT = 0.6;

const [folder, steps = '10'] = isMainThread ? process.argv.slice(2) : [workerData];
if (!folder) throw new Error('Give the folder of observed grids.');
const observed = readObservations(folder);
const rows = Object.entries(CONSTANT_TABLE);

// Each constant is fitted as the logit of its place between its bounds, so it can never leave them.
const toConstants = (logits) =>
  Object.fromEntries(
    rows.map(([name, [, least, most]], i) => [name, least + (most - least) / (1 + Math.exp(-logits[i]))]),
  );
const residualsAt = (points) => points.map((logits) => residuals(observed, toConstants(logits)));

function dot(a, b) {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

async function onBothThreads(worker, points) {
  const half = points.length >> 1;
  worker.postMessage(points.slice(half));
  const [ours, [theirs]] = [residualsAt(points.slice(0, half)), await once(worker, 'message')];
  return [...ours, ...theirs];
}

function save(constants) {
  const rewrite = (text, [name, value]) =>
    text.replace(new RegExp(`(  ${name}: \\[)[^,]+`), `$1${Number(value.toPrecision(4))}`);
  writeFileSync(SOURCE, Object.entries(constants).reduce(rewrite, readFileSync(SOURCE, 'utf8')));
}

async function fit() {
  const worker = new Worker(new URL(import.meta.url), { workerData: folder });
  let logits = rows.map(([, [value, least, most]]) =>
    Math.log(Math.max(0.005, (value - least) / (most - least)) / Math.max(0.005, (most - value) / (most - least))),
  );
  let [now] = residualsAt([logits]);
  let damping = 60;
  const cost = (errors, point) => dot(errors, errors) + RESTRAINT * dot(point, point);
  for (let step = 0; step < Number(steps); step++) {
    const nudge = step % 2 ? NUDGE : -NUDGE;
    const nudged = await onBothThreads(
      worker,
      logits.map((value, i) => logits.with(i, value + nudge)),
    );
    const slopes = nudged.map((errors) => errors.map((error, i) => (error - now[i]) / nudge));
    const curvature = new Matrix(slopes.map((a) => slopes.map((b) => dot(a, b))));
    const downhill = Matrix.columnVector(slopes.map((slope, i) => -dot(slope, now) - RESTRAINT * logits[i]));
    const dampings = [0.1, 0.4, 1.5, 8].map((factor) => factor * damping);
    const trials = dampings.map((extra) =>
      solve(
        Matrix.eye(rows.length)
          .mul(extra + RESTRAINT)
          .add(curvature),
        downhill,
      )
        .to1DArray()
        .map((move, i) => logits[i] + move),
    );
    const outcomes = await onBothThreads(worker, trials);
    const costs = outcomes.map((errors, i) => cost(errors, trials[i]));
    const best = costs.indexOf(Math.min(...costs));
    if (costs[best] < cost(now, logits)) [logits, now, damping] = [trials[best], outcomes[best], dampings[best]];
    else damping *= 20;
    console.error(`step ${step + 1}: misfit ${cost(now, logits).toFixed(1)}`);
    save(toConstants(logits));
  }
  await worker.terminate();
  console.table({
    fitted: scores(observed, toConstants(logits), true),
    'left out': scores(observed, toConstants(logits), false),
  });
}

if (isMainThread) await fit();
else parentPort.on('message', (points) => parentPort.postMessage(residualsAt(points)));
