// Builds the meshes on a second thread, while the first loads the simulation and lays out the plates.
import { parentPort, workerData } from 'node:worker_threads';
import type { SphereMesh } from '../mesh/sphere-mesh.ts';
import { MESH_STAGES } from '../world/mesh-stages.ts';
import type { Recipe } from '../world/recipe.ts';
import { runStage } from '../world/stage.ts';

const meshes = Object.values(MESH_STAGES);
for (const row of meshes) {
  const mesh = runStage(row, workerData as Recipe, {}) as SphereMesh;
  // Handing buffers over slows every typed array of this thread, so only the last mesh, which is the large one, is not copied.
  const buffers =
    row === meshes.at(-1)
      ? Object.values(mesh).flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer as ArrayBuffer] : []))
      : [];
  parentPort?.postMessage(mesh, buffers);
}
