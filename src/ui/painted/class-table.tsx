import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { parseDecimal } from '../../core/decimal.ts';
import { cssColour } from '../../maps/palettes.ts';
import { anglesOf, clampingMmYr } from '../../sim/painted/angles.ts';
import type { Bake, PaintClass } from '../../sim/painted/legend.ts';
import { checked } from '../../world/legends/json.ts';
import { EDITABLE, editLegend } from '../../world/legends/legend.ts';
import { readPainted } from '../../world/legends/painted.ts';
import type { Painted } from '../../world/recipe.ts';
import { build } from '../building.ts';
import { NumberInput } from '../field.tsx';
import { current } from './loading.ts';

const LABELS = { uplift_mm_yr: 'uplift', depth_m: 'depth', k_mult: 'erodibility' };

function NumberCell({
  row,
  index,
  name,
  value,
}: {
  row: PaintClass;
  index: number;
  name: keyof typeof EDITABLE;
  value: number;
}): JSX.Element {
  const label = `${row.name} ${LABELS[name]}`;
  const accept = (typed: string): void => {
    const recipe = current.value;
    if (!recipe?.painted) return;
    const { texts, strokes } = recipe.painted;
    const number = checked(
      label,
      EDITABLE[name],
      parseDecimal(label, typed, name === 'depth_m' ? undefined : 'fraction'),
    );
    build({
      ...recipe,
      painted: readPainted({ ...texts, legend: editLegend(texts.legend, index, name, number) }, strokes),
    });
  };
  return (
    <td>
      <NumberInput label={label} keys="decimal" value={value} accept={accept} />
    </td>
  );
}

const degrees = (angle: number): string => `${angle.toFixed(1)}°`;

function describeAngles(row: PaintClass, bake: Bake): string {
  const { divideDeg, p90Deg } = anglesOf(row, bake);
  const floor =
    row.massif &&
    ` Between its massifs, typically ${degrees(anglesOf({ ...row, upliftMmYr: row.massif.floorMmYr }, bake).typicalDeg)}.`;
  return `${row.name}: divide ${degrees(divideDeg)}, P90 ${degrees(p90Deg)}.${floor ?? ''}`;
}

export function ClassTable({ legend, bake }: Painted): JSX.Element {
  // A finger cannot hover, so a tap shows the same text under the table.
  const asked = useSignal<PaintClass | undefined>(undefined);
  const rows = [...legend.entries()];
  const name = (row: PaintClass): JSX.Element => (
    <th scope="row" title={row.name}>
      <i style={{ background: cssColour(row.colour) }} />
      {row.name}
    </th>
  );
  const landRow = ([index, row]: [number, PaintClass]): JSX.Element => {
    const { typicalDeg, word, isClamped } = anglesOf(row, bake);
    return (
      <tr key={index}>
        {name(row)}
        <NumberCell {...{ row, index }} name="uplift_mm_yr" value={row.upliftMmYr} />
        <NumberCell {...{ row, index }} name="k_mult" value={row.erodibility} />
        <td>
          <button type="button" class="angle" title={describeAngles(row, bake)} onClick={() => (asked.value = row)}>
            <span>
              {degrees(typicalDeg)} {isClamped && <em>clamped</em>}
            </span>
            <small>{word}</small>
          </button>
        </td>
      </tr>
    );
  };
  return (
    <>
      <table class="class-table">
        <tbody>
          <tr>
            <th scope="col">Land</th>
            <th scope="col">Uplift, mm/yr</th>
            <th scope="col">Erodes, ×</th>
            <th scope="col">Typical slope</th>
          </tr>
          {rows.filter(([, row]) => !row.isSea && !row.isOutline).map(landRow)}
        </tbody>
        <tbody>
          <tr>
            <th scope="col">Sea</th>
            <th scope="col">Depth, m</th>
          </tr>
          {rows
            .filter(([, row]) => row.isSea && !row.isOutline)
            .map(([index, row]) => (
              <tr key={index}>
                {name(row)}
                <NumberCell {...{ row, index }} name="depth_m" value={row.depthM} />
              </tr>
            ))}
        </tbody>
      </table>
      <p role="status">{asked.value && legend.includes(asked.value) && describeAngles(asked.value, bake)}</p>
      <small>
        Slopes are for a grid of {bake.cellM} m. Go by the typical one: little of a map is as steep as a divide. From{' '}
        {Number(clampingMmYr(bake).toPrecision(2))} mm/yr at 1×, divides pass the {bake.reposeDeg}° at which rock rests
        and are clamped: more uplift then makes summits higher, not steeper.
      </small>
    </>
  );
}
