import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const isLongest = ({ moduleId }) => Number(moduleId.endsWith('/evaluate.test.ts'));

/** Files start in order of size, and the longest to run is one of the smallest. */
class LongestFirst extends BaseSequencer {
  override async sort(files) {
    // oxlint-disable-next-line unicorn/no-array-sort -- not an array
    return (await super.sort(files)).toSorted((a, b) => isLongest(b) - isLongest(a));
  }
}

export default defineConfig({
  test: {
    include: ['tests/unit/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    testTimeout: 180_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Files then share the compiled simulation and the helpers' planets.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    // The simulation is tested as built: Vite's own module loader makes its inner loops several times slower.
    server: { deps: { external: [/\/dist\//] } },
  },
});
