// Renders the blocks of an export.
import { parentPort } from 'node:worker_threads';
import { type Render, renderHere } from '../export/tasks.ts';
import type { Fields } from '../world/fields.ts';

let render: Render;

async function answer(message: Fields | unknown[]): Promise<void> {
  if (Array.isArray(message))
    parentPort?.postMessage(await (render as (...task: unknown[]) => Promise<unknown>)(...message));
  else render = renderHere(message);
}

parentPort?.on('message', (message: Fields | unknown[]) => void answer(message));
