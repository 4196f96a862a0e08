import { expect } from '@playwright/test';
import { codeOf, test } from './app.ts';

test.use({ viewport: { width: 400, height: 300 } });

/** Counts the textures, buffers and programs that the page holds on the GPU. */
function countGpuObjects() {
  const { prototype } = WebGL2RenderingContext;
  const held = (window.gpuObjects = new Set());
  for (const kind of ['Texture', 'Buffer', 'Program']) {
    const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
    prototype[`create${kind}`] = function () {
      const object = create.call(this);
      held.add(object);
      return object;
    };
    prototype[`delete${kind}`] = function (object) {
      held.delete(object);
      remove.call(this, object);
    };
  }
}

/** Gives a function that measures the bytes of arrays and objects in the page and in each of its workers. */
async function memoryGauge(page) {
  const session = await page.context().newCDPSession(page);
  const threads = [(method) => session.send(method)];
  // Playwright has no session of its own for a worker.
  session.on('Target.attachedToTarget', ({ sessionId }) =>
    threads.push(async (method) => {
      const answer = new Promise((resolve) => session.once('Target.receivedMessageFromTarget', resolve));
      await session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
      return JSON.parse((await answer).message).result;
    }),
  );
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  return async () => {
    const bytes = [];
    for (const ask of threads) {
      await ask('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
      bytes.push(usedSize + backingStorageSize);
    }
    return bytes;
  };
}

test('over 30 builds, memory levels off in every thread and on the GPU', async ({ app, page }) => {
  await page.addInitScript(countGpuObjects);
  // Noise builds soonest. Each planet has a new mesh, and every fifth a new climate too.
  const codeAt = (step) => codeOf(Math.floor(step / 5), { generator: 1, irregularity: 0.5 + step / 100 });
  await app.open(codeAt(0));
  const measure = await memoryGauge(page);
  const after = async (steps) => {
    for (const step of steps) {
      await page.evaluate((code) => (location.hash = code), codeAt(step));
      await expect(app.code).toHaveValue(codeAt(step));
      // Most are overtaken while their tiles are being painted.
      if (step % 5 === 0) await app.settled();
    }
    await page.locator('.facts[data-checksum]').waitFor({ state: 'attached' });
    await app.settled();
    return { bytes: await measure(), gpuObjects: await page.evaluate(() => window.gpuObjects.size) };
  };
  const steps = Array.from({ length: 30 }, (_, i) => i + 1);
  const [early, late] = [await after(steps.slice(0, 5)), await after([...steps.slice(5, -1), 5])];
  expect(early.bytes).toHaveLength(page.workers().length + 1);
  expect(late.gpuObjects).toBeLessThanOrEqual(early.gpuObjects);
  // Keeping just the heights and the mesh of each planet would add 25 MB.
  for (const [thread, bytes] of late.bytes.entries()) expect(bytes - early.bytes[thread]).toBeLessThan(2e6);
});
