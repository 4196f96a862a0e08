import type { Ramp } from './palettes.ts';

/** In the order of `KOPPEN_CODES`: each class's customary colour (Peel and others 2007), and what it is called. */
export const KOPPEN_STYLES: readonly (readonly [colour: number, name: string])[] = [
  [0x1c2b42, 'Sea'],
  [0x0000ff, 'Tropical rainforest'],
  [0x0078ff, 'Tropical monsoon'],
  [0x46aafa, 'Tropical savanna'],
  [0xff0000, 'Hot desert'],
  [0xff9696, 'Cold desert'],
  [0xf5a500, 'Hot steppe'],
  [0xffdc64, 'Cold steppe'],
  [0xffff00, 'Mediterranean, hot summer'],
  [0xc8c800, 'Mediterranean, warm summer'],
  [0x969600, 'Mediterranean, cool summer'],
  [0x96ff96, 'Subtropical, dry winter'],
  [0x64c864, 'Highland, dry winter'],
  [0x329632, 'Cool highland, dry winter'],
  [0xc8ff50, 'Humid subtropical'],
  [0x64ff50, 'Oceanic'],
  [0x32c800, 'Subpolar oceanic'],
  [0xff00ff, 'Continental, dry hot summer'],
  [0xc800c8, 'Continental, dry warm summer'],
  [0x963296, 'Subarctic, dry summer'],
  [0x966496, 'Severe subarctic, dry summer'],
  [0xaaafff, 'Continental, dry winter, hot summer'],
  [0x5a78dc, 'Continental, dry winter'],
  [0x4b50b4, 'Subarctic, dry winter'],
  [0x320087, 'Severe subarctic, dry winter'],
  [0x00ffff, 'Continental, hot summer'],
  [0x37c8ff, 'Continental, warm summer'],
  [0x007d7d, 'Subarctic'],
  [0x00465f, 'Severe subarctic'],
  [0xb2b2b2, 'Tundra'],
  [0x666666, 'Ice cap'],
];

export const TEMPERATURE: Ramp = [
  [-45, 0x3b1a66],
  [-30, 0x3d4fb0],
  [-15, 0x72aee0],
  [0, 0xf2f5f5],
  [10, 0x8cc97e],
  [20, 0xf2d75c],
  [30, 0xe56f35],
  [45, 0x7d1020],
];

export const YEAR_RAIN: Ramp = [
  [0, 0x8a5a2b],
  [150, 0xc79e5e],
  [400, 0xe6dc9a],
  [800, 0x86c07a],
  [1500, 0x2f9c8e],
  [2400, 0x2563b0],
  [4200, 0x2a1f78],
];
export const MONTH_RAIN: Ramp = [0, 10, 30, 70, 140, 240, 450].map((mm, stop) => [mm, YEAR_RAIN[stop][1]]);

export const RAIN_SHADOW: Ramp = [
  [-80, 0x7a2f18],
  [-30, 0xcf9560],
  [0, 0xd9d9d6],
  [30, 0x6aa6cf],
  [80, 0x173f85],
];
export const WIND_SPEED: Ramp = [
  [0, 0x1d2547],
  [3, 0x285a8c],
  [6, 0x2f9a96],
  [9, 0x9ccb62],
  [14, 0xf7e78a],
];
export const HEAT_CARRIED: Ramp = [
  [-30, 0x7fd4ff],
  [-6, 0x2467b5],
  [0, 0x1b2333],
  [6, 0xb53a2c],
  [30, 0xffb86b],
];
export const SEASONALITY: Ramp = [
  [0, 0x1f3a68],
  [10, 0x2f9a96],
  [20, 0xd8d66a],
  [35, 0xe57a35],
  [60, 0x7d1030],
];
export const CONTINENTALITY: Ramp = [
  [0, 0x24508f],
  [25, 0x4aa37c],
  [50, 0xe3da70],
  [75, 0xe98a3a],
  [100, 0xa32424],
];
export const SEA_ICE: Ramp = [
  [0, 0x1a4478],
  [50, 0x9cc4dd],
  [100, 0xf4f8fb],
];
