import { VECTOR_LAYERS } from '../export/vector-layers.ts';
import { LAYERS } from '../maps/layer-table.ts';
import { PARAMETER_IDS, PARAMETERS } from '../world/parameters.ts';

const row = (id: string, text: string): string => `  ${id.padEnd(18)}${text}`;

export function referenceHelp(): string {
  const parameters = PARAMETER_IDS.map((id) => {
    const { min, max, default: usual, help } = PARAMETERS[id];
    return row(id, `${min} to ${max}, default ${usual}. ${help}`);
  });
  const layers = LAYERS.map(({ id, help, monthScale }) =>
    row(id, monthScale ? `${help} Takes a month, as ${id}:7.` : help),
  );
  const vectors = VECTOR_LAYERS.map(({ id, help }) => row(id, help));
  return [
    '',
    'Parameters, for --set:',
    ...parameters,
    '',
    'Layers:',
    ...layers,
    '',
    'Layers written as GeoJSON:',
    ...vectors,
  ].join('\n');
}
