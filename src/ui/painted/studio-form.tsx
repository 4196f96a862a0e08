import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { STUDIO_PATHS } from '../../world/legends/studio-names.ts';
import { Field } from '../field.tsx';
import { ROLE_IDS, ROLES } from './file-list.tsx';
import { busy, during, load } from './loading.ts';
import { fetchStudio } from './studio.ts';

const address = signal('');
const paths = signal(STUDIO_PATHS);

export function Studio(): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    void during('Asking the studio…', async () => load(await fetchStudio(address.value, paths.value), undefined));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Field
        label="Studio address"
        placeholder="http://localhost:8080"
        value={address.value}
        onInput={(text) => (address.value = text)}
      />
      <button type="submit" disabled={!address.value.trim() || Boolean(busy.value)}>
        Load from studio
      </button>
      <details>
        <summary>Paths</summary>
        <small>These are our guess, untried against the real studio. Orogen only reads from it.</small>
        {ROLE_IDS.map((role) => (
          <Field
            key={role}
            label={`${ROLES[role]} path`}
            value={paths.value[role]}
            onInput={(text) => (paths.value = { ...paths.value, [role]: text })}
          />
        ))}
      </details>
    </form>
  );
}
