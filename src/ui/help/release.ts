/** Changing it shows the news once to everyone who has been here before. */
export const RELEASE = '0.1';

export const NEWS = [
  'Flip and redirect plates, brush the ground, draw ranges and turn the planet.',
  'Deep time: watch the continents drift, and stop at any age.',
  'A live world of days, moons, storms and growing towns.',
  'An atlas of names, realms and roads, with five styles of map to print.',
  'Paint a map and let rivers carve it, or build one from noise.',
  'Export maps, vectors and game landscapes, and save exact worlds as files.',
  'Orogen can be installed, and works offline.',
];
