// Runs the climate, and a share of a large planet's bedrock, beside the planet worker.
import { expose } from 'comlink';
import { runSideJob } from '../world/side.ts';

const side = {
  listen(port: MessagePort): void {
    expose(runSideJob, port);
  },
};

export type SideWorker = typeof side;
expose(side);
