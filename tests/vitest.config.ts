import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    testTimeout: 180_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Files then share the compiled simulation and the helpers' planets.
    isolate: false,
    // The simulation is tested as built: Vite's own module loader makes its inner loops several times slower.
    server: { deps: { external: [/\/dist\//] } },
  },
});
