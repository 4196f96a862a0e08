// Painting on the planet. Each stroke joins the recipe, and a sketch follows it.
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { LonLat } from '../../core/vector.ts';
import { cssColour } from '../../maps/palettes.ts';
import { brushTool, rounded } from '../../view/brush.ts';
import { build } from '../building.ts';
import { IconButton } from '../icons.tsx';
import { Menu } from '../menu.tsx';
import { SizeSlider } from '../small-slider.tsx';
import { useTool } from '../use-tool.ts';
import { current } from './loading.ts';

const MODES = { move: 'Turn the planet', brush: 'Brush', fill: 'Fill' };

const paintMode = signal<keyof typeof MODES>('brush');
const radiusKm = signal(480);
const wantedColour = signal<number | undefined>(undefined);

const classes = computed(() => current.value?.painted?.legend.filter(({ isDerived }) => !isDerived) ?? []);
const colour = computed(
  () =>
    (
      classes.value.find((row) => row.colour === wantedColour.value) ??
      classes.value.find(({ isSea }) => !isSea) ??
      classes.value[0]
    )?.colour ?? 0,
);

const isBare = computed(() => !current.value?.pictures?.painting && (current.value?.painted?.strokes.length ?? 0) < 2);

export function PaintTools(): JSX.Element {
  useTool(() => {
    if (paintMode.value === 'move') return undefined;
    const stroke = { colour: colour.value, radiusKm: paintMode.value === 'fill' ? 0 : radiusKm.value };
    const done = (places: LonLat[]): void => {
      const recipe = current.value;
      if (recipe?.painted)
        build(
          {
            ...recipe,
            painted: {
              ...recipe.painted,
              strokes: [...recipe.painted.strokes, { ...stroke, places: places.map(rounded) }],
            },
          },
          'sketch',
        );
    };
    return brushTool({ ...stroke, cssColour: cssColour(stroke.colour), done });
  });
  return (
    <>
      <div class="segments">
        {(Object.keys(MODES) as (keyof typeof MODES)[]).map((mode) => (
          <IconButton
            key={mode}
            icon={mode}
            label={MODES[mode]}
            pressed={paintMode.value === mode}
            onClick={() => (paintMode.value = mode)}
          />
        ))}
      </div>
      {paintMode.value !== 'move' && (
        <div class="segments options">
          <i class="swatch" style={{ background: cssColour(colour.value) }} />
          <Menu
            label="Class to paint"
            options={classes.value.map((row) => [row.colour, row.name])}
            value={colour.value}
            onChoose={(chosen) => (wantedColour.value = chosen)}
          />
          {paintMode.value === 'brush' && <SizeSlider radiusKm={radiusKm} leastKm={30} mostKm={2000} />}
        </div>
      )}
      {paintMode.value !== 'move' && isBare.value && (
        <p class="pill tip">
          The fastest rising land reaches Peak height, so plains look hilly until you paint a range.
        </p>
      )}
    </>
  );
}
