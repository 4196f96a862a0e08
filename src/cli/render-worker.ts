// Renders the blocks of an export.
import { parentPort } from 'node:worker_threads';
import { InputError } from '../core/input-error.ts';
import { type Render, renderHere } from '../export/tasks.ts';
import type { Fields } from '../world/fields.ts';

let render: Render;

async function answer(message: Fields | unknown[]): Promise<void> {
  if (!Array.isArray(message)) return void (render = renderHere(message));
  try {
    parentPort?.postMessage({ result: await (render as (...task: unknown[]) => Promise<unknown>)(...message) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    parentPort?.postMessage({ refusal: error.message });
  }
}

parentPort?.on('message', (message: Fields | unknown[]) => void answer(message));
