import { addScaled } from '../core/arrays.ts';
import { clamp } from '../core/math.ts';
import type { Climate } from '../sim/climate/climate.ts';
import { during, eachMonth, type Flow, flowDuring, MONTHS } from '../sim/climate/grid.ts';
import { KOPPEN_CODES } from '../sim/climate/koppen.ts';
import { LocalClimate } from '../sim/climate/local.ts';
import type { Samples } from '../sim/surface/surface.ts';
import * as palettes from './climate-palettes.ts';
import { type Layer, layer, type Quantity } from './layer.ts';
import { diverging, type Ramp } from './palettes.ts';
import { INKED_WATER } from './water.ts';

/** A scale whose data files hold 0 exactly, in steps of `step`. */
const signed = (unit: string, ramp: Ramp, step: number): Quantity => ({
  unit,
  ramp,
  range: [-32_768 * step, 32_767 * step],
});
const rain = (ramp: Ramp): Quantity => ({ unit: 'mm', ramp, range: [0, 32_767.5] });

const TEMPERATURE = signed('°C', palettes.TEMPERATURE, 0.01);
const PRESSURE = signed('hPa from the mean', diverging(16), 0.01);
const WIND_SPEED = signed('m/s', palettes.WIND_SPEED, 0.01);
const WIND_PART = signed('m/s', diverging(12), 0.01);
const CURRENT = signed('cm/s poleward', palettes.HEAT_CARRIED, 0.01);
const SEA_ICE = signed('% cover', palettes.SEA_ICE, 0.01);
const SHADOW = signed('%', palettes.RAIN_SHADOW, 0.1);

const BASE = { needs: ['climate'], shading: 0.3, outlined: true } as const;

function localTo({ sites, elevationM }: Samples, climate: Climate): LocalClimate {
  return new LocalClimate(climate, sites.xyz, elevationM);
}

const windOf = ({ climate }: { climate: Climate }, month?: number): Flow & { brisk: number } => ({
  ...flowDuring(climate.wind, month),
  brisk: 8,
});

function windPart(part: keyof Flow): Layer {
  return layer({
    ...BASE,
    id: `wind-${part}`,
    label: `Wind ${part}ward`,
    group: 'Air and sea',
    help: `The part of the surface wind that blows toward the ${part}.`,
    scale: WIND_PART,
    monthScale: WIND_PART,
    read: (samples, fields, month) => localTo(samples, fields.climate).read(windOf(fields, month)[part]),
    flow: windOf,
  });
}

export const CLIMATE_LAYERS: readonly Layer[] = [
  layer({
    ...BASE,
    id: 'koppen',
    label: 'Climate',
    group: 'Views',
    help: 'Köppen classes: A tropical, B dry, C temperate, D continental, E polar.',
    scale: { classes: KOPPEN_CODES.map((code, i) => [code, ...palettes.KOPPEN_STYLES[i]]) },
    outlined: false,
    water: INKED_WATER,
    read: (samples, { climate }) => localTo(samples, climate).koppen(),
  }),
  layer({
    ...BASE,
    id: 'temperature',
    label: 'Temperature',
    group: 'Climate',
    help: 'The mean of the air at the surface.',
    scale: TEMPERATURE,
    monthScale: TEMPERATURE,
    read: (samples, { climate }, month) => localTo(samples, climate).temperatureC(month),
  }),
  layer({
    ...BASE,
    id: 'precipitation',
    label: 'Precipitation',
    group: 'Climate',
    help: 'Rain and melted snow, over the year or the month.',
    scale: rain(palettes.YEAR_RAIN),
    monthScale: rain(palettes.MONTH_RAIN),
    water: INKED_WATER,
    read: (samples, { climate }, month) => localTo(samples, climate).rainMm(month),
  }),
  layer({
    ...BASE,
    id: 'rain-shadow',
    label: 'Rain shadow',
    group: 'Climate',
    help: 'How much wetter or drier it is than if all the land were flat.',
    scale: SHADOW,
    monthScale: SHADOW,
    needs: ['climate', 'flatRainMm'],
    read: (samples, { climate, flatRainMm }, month) => {
      const local = localTo(samples, climate);
      const flatMm = local.read(during(flatRainMm, month));
      const months = month === undefined ? MONTHS : 1;
      return local.rainMm(month).map((mm, i) => clamp((100 * (mm / months + 2)) / (flatMm[i] + 2) - 100, -100, 3000));
    },
  }),
  layer({
    ...BASE,
    id: 'seasonality',
    label: 'Seasonality',
    group: 'Climate',
    help: 'How much warmer the warmest month is than the coldest.',
    scale: signed('°C', palettes.SEASONALITY, 0.01),
    read: (samples, { climate }) => {
      const local = localTo(samples, climate);
      const monthlyC = eachMonth((month) => local.temperatureC(month));
      const extreme = (pick: (a: number, b: number) => number): Float32Array =>
        monthlyC.reduce((soFar, degrees) => soFar.map((value, i) => pick(value, degrees[i])));
      return addScaled(extreme(Math.max), extreme(Math.min), -1);
    },
  }),
  layer({
    ...BASE,
    id: 'continentality',
    label: 'Continentality',
    group: 'Climate',
    help: "How much of the air's temperature was set over land.",
    scale: signed('%', palettes.CONTINENTALITY, 0.01),
    read: (samples, { climate }) =>
      localTo(samples, climate)
        .read(climate.continentality)
        .map((share) => 100 * clamp(share, 0, 1)),
  }),
  layer({
    ...BASE,
    id: 'pressure',
    label: 'Pressure',
    group: 'Air and sea',
    help: 'Highs and lows at sea level, with the wind.',
    scale: PRESSURE,
    monthScale: PRESSURE,
    read: (samples, { climate }, month) => localTo(samples, climate).read(during(climate.pressureHPa, month)),
    flow: windOf,
  }),
  layer({
    ...BASE,
    id: 'wind',
    label: 'Wind',
    group: 'Air and sea',
    help: 'The speed and direction of the prevailing wind.',
    scale: WIND_SPEED,
    monthScale: WIND_SPEED,
    read: (samples, fields, month) => {
      const { east, north } = windOf(fields, month);
      return localTo(samples, fields.climate).read(east.map((u, i) => Math.sqrt(u * u + north[i] * north[i])));
    },
    flow: windOf,
  }),
  windPart('east'),
  windPart('north'),
  layer({
    ...BASE,
    id: 'currents',
    label: 'Currents',
    group: 'Air and sea',
    help: 'Red carries warm water toward the poles; blue carries cold water from them.',
    scale: CURRENT,
    monthScale: CURRENT,
    seaOnly: true,
    read: (samples, { climate }, month) =>
      localTo(samples, climate)
        .read(flowDuring(climate.current, month).north)
        .map((speed, i) =>
          samples.elevationM[i] > 0 ? 0 : 100 * speed * clamp(12 * samples.sites.xyz[3 * i + 2], -1, 1),
        ),
    flow: ({ climate }, month) => ({ ...flowDuring(climate.current, month), brisk: 0.25 }),
  }),
  layer({
    ...BASE,
    id: 'sea-ice',
    label: 'Sea ice',
    group: 'Air and sea',
    help: 'How much of the sea is frozen.',
    scale: SEA_ICE,
    monthScale: SEA_ICE,
    seaOnly: true,
    needs: ['climate', 'seasons'],
    read: (samples, { climate, seasons }, month) =>
      localTo(samples, climate)
        .read(during(seasons.seaIce, month))
        .map((share, i) => (samples.elevationM[i] > 0 ? 0 : 100 * share)),
  }),
];
