// Renders the blocks of an export.
import { expose } from 'comlink';
import { renderHere } from '../export/tasks.ts';
import type { Fields } from '../world/fields.ts';

let render: (...task: unknown[]) => Promise<unknown>;

const renderer = {
  hold(fields: Fields): void {
    render = renderHere(fields) as typeof render;
  },
  render: (...task: unknown[]): Promise<unknown> => render(...task),
};

export type Renderer = typeof renderer;
expose(renderer);
