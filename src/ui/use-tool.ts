import { effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Tool } from '../view/tool.ts';
import { tool } from './display.ts';

/** Puts a tool on the planet while a component is shown. It changes at once with the signals that `make` reads. */
export function useTool(make: () => Tool | undefined): void {
  useLayoutEffect(() => {
    let own: Tool | undefined;
    const stop = effect(() => void (tool.value = own = make()));
    return () => {
      stop();
      if (tool.peek() === own) tool.value = undefined;
    };
  }, []);
}
