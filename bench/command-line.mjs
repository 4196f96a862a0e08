// Each feature as a cold run of the command line, build included.
import { freshSeed, median, orogen } from './measure.mjs';

function features({ folder, heightmap, painting, places }) {
  const seed = ['--seed', freshSeed()];
  const out = (name) => ['--out', `${folder}/${name}`];
  const map = (layers, width, ...more) => [
    'export',
    ...seed,
    '--layers',
    layers,
    '--width',
    width,
    ...more,
    ...out('maps'),
  ];
  return {
    'Plates, climate and rivers': ['info', ...seed],
    Noise: ['info', ...seed, '--noise'],
    'Import a heightmap': ['info', '--heightmap', heightmap],
    'Solve a painting': ['info', '--painted', painting],
    '1,200 Myr of drift': ['info', ...seed, '--set', 'age=1200'],
    'Heightmap, 8,192 px': map('elevation', 8192, '--data'),
    'Satellite, 4,096 px': map('satellite', 4096),
    'Robinson, 2,048 px': map('terrain', 2048, '--projection', 'robinson'),
    'Rivers, lakes and coasts': map('rivers,lakes,coasts', 2048),
    Globe: ['globe', ...seed, '--width', 2048, ...out('globe.glb')],
    'Landscape, 4×4 tiles': ['unreal', ...seed, '--tiles', '4x4', ...out('landscape')],
    Gazetteer: ['atlas', ...seed, ...out('atlas.csv')],
    'Parchment, 4,096 px': ['atlas', ...seed, ...out('atlas.png')],
    '1,000 probes': ['probe', ...seed, '--layers', 'elevation,koppen', '--at', places],
    'A live month': ['live', ...seed, '--hours', 720],
    'Save a world': ['save', ...seed, ...out('world.orogen')],
    'Open it': ['info', '--world', `${folder}/world.orogen`],
  };
}

export function timeCommands(inputs, cells, runs, isWanted, report) {
  for (const name of Object.keys(features(inputs)).filter(isWanted)) {
    const results = Array.from({ length: runs }, () => orogen(features(inputs)[name], '--set', `detail=${cells}`));
    report(name, { ms: median(results.map(({ ms }) => ms)), 'peak MB': median(results.map(({ peakMb }) => peakMb)) });
  }
}

export function timeStages(_inputs, cells, runs, isWanted, report) {
  const results = Array.from(
    { length: runs },
    () => JSON.parse(orogen('info', '--seed', freshSeed(), '--set', `detail=${cells}`).stdout).stageMs,
  );
  for (const stage of Object.keys(results[0]).filter(isWanted))
    report(stage, { ms: median(results.map((stageMs) => stageMs[stage])) });
}
