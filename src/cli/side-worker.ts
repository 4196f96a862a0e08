// The second thread. It runs the meshes and the climate while the first lays out the plates and erodes the land.
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { runSideJob, type SideJob } from '../world/side.ts';

if (parentPort)
  for await (const [job] of on(parentPort, 'message')) parentPort.postMessage(await runSideJob(job as SideJob));
