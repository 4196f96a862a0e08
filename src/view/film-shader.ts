// Deep time's frames are coarse, so their coasts and shading are worked out for each pixel of the screen.
import { FILM_HEIGHT, FILM_WIDTH } from '../maps/film-views.ts';
import { TERRAIN } from '../maps/palettes.ts';

const vec3 = (colour: number): string => `vec3(${colour >> 16}, ${(colour >> 8) & 255}, ${colour & 255}) / 255.0`;

const TERRAIN_GLSL = TERRAIN.slice(1)
  .map(([metres, colour], i) => {
    const below = TERRAIN[i][0];
    const share = below === metres ? 'ashore' : `clamp((heightM - (${below}.0)) / ${metres - below}.0, 0.0, 1.0)`;
    return `colour = mix(colour, ${vec3(colour)}, ${share});`;
  })
  .join('\n');

export const FILM_GLSL = /* glsl */ `
  uniform sampler2D film;
  // 0 for no film, 1 for its heights, and 2 for its own colours.
  uniform int filmKind;

  vec4 filmAt(vec2 lonLat) {
    vec2 at = lonLat / vec2(360.0, 180.0) + 0.5;
    vec2 texel = vec2(1.0 / (${FILM_WIDTH}.0 * max(0.15, cos(radians(lonLat.y)))), 1.0 / ${FILM_HEIGHT}.0);
    vec4 here = texture(film, at);
    float heightM = here.a;
    float coastPx = heightM / (fwidth(heightM) + 1e-3);
    float ashore = clamp(0.5 + coastPx, 0.0, 1.0);
    vec3 colour = ${vec3(TERRAIN[0][1])};
    ${TERRAIN_GLSL}
    if (filmKind == 2) colour = here.rgb * mix(0.55, 1.0, min(1.0, abs(coastPx)));
    vec2 toLight = 0.7 * vec2(-texel.x, texel.y);
    float riseM = texture(film, at - toLight).a - texture(film, at + toLight).a;
    float lit = riseM / (abs(riseM) + 700.0) * mix(0.2, 0.55, ashore);
    return vec4(colour * (1.0 + lit), 1.0 - ashore);
  }`;
