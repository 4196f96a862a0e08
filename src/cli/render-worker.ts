// Renders the blocks of an export. The first message is the fields, and the rest are tasks, answered in order.
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { InputError } from '../core/input-error.ts';
import { renderHere } from '../export/tasks.ts';
import type { Fields } from '../world/fields.ts';

let render: ((...task: unknown[]) => Promise<unknown>) | undefined;

async function answer(task: unknown[]): Promise<object> {
  try {
    return { result: await render?.(...task) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

if (parentPort)
  for await (const [message] of on(parentPort, 'message')) {
    if (render) parentPort.postMessage(await answer(message as unknown[]));
    else render = renderHere(message as Fields) as unknown as typeof render;
  }
