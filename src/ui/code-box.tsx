import { computed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { openCode } from './address.ts';
import { planet } from './building.ts';
import { Icon, IconButton } from './icons.tsx';
import { confirm, warn } from './notice.tsx';
import { followViewQuery, viewQuery } from './view-link.ts';
import { addressOf } from './worlds.ts';

const shownCode = computed(() => planet.value?.summary.code ?? '');

async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    confirm(`${what} copied`);
  } catch {
    warn('The browser did not allow copying. Select the planet code and copy it by hand.');
  }
}

function linkToPlanet(): string {
  const recipe = planet.value?.recipe;
  return recipe
    ? new URL(addressOf({ ...recipe, worldId: undefined }, viewQuery()), location.href).href
    : location.href;
}

export function CodeBox(): JSX.Element {
  const code = shownCode.value;
  const typed = useSignal<string | undefined>(undefined);
  useSignalEffect(() => {
    if (shownCode.value) typed.value = undefined;
  });
  const open = (text: string): void => {
    const problem = openCode(text);
    if (!problem) followViewQuery(new URLSearchParams(/\?([^#]*)#/.exec(text)?.[1]));
    typed.value = problem ? text : undefined;
    if (problem) warn(problem);
  };
  return (
    <form
      class="code-box"
      onSubmit={(event) => {
        event.preventDefault();
        open(typed.value ?? code);
      }}
    >
      <input
        aria-label="Planet code"
        title="Paste a planet code or a link here to open it"
        placeholder="Paste a code or link"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed.value ?? code}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Escape' && (typed.value = undefined)}
        onPaste={(event) => {
          event.preventDefault();
          open(event.clipboardData?.getData('text') ?? '');
        }}
      />
      {typed.value === undefined ? (
        <IconButton icon="copy" label="Copy code" onClick={() => void copy(code, 'Code')} />
      ) : (
        <button type="submit">Load</button>
      )}
      <button type="button" onClick={() => void copy(linkToPlanet(), 'Link')}>
        <Icon name="link" />
        Share
      </button>
    </form>
  );
}
