// Tiles arrive coloured and shaded. The shader adds what depends on the eye: sunlight, glint, haze, and the grid.
import { TILE_PIXELS } from '../maps/tiles.ts';
import { FILM_GLSL } from './film-shader.ts';

/** Toward the sun, from the eye's point of view, so the side that we see is always lit. */
export const SUN_GLSL = 'normalize(vec3(-0.42, 0.44, 0.8))';
export const AIR_GLSL = 'vec3(0.42, 0.66, 1.0)';

export const GROUND_VERTEX = /* glsl */ `
  uniform bool isGlobe;
  uniform float exaggeration;
  attribute vec2 lonLat;
  attribute vec2 lift;
  varying vec2 vUv;
  varying vec2 vLonLat;
  varying vec3 vUp;
  varying vec3 vView;
  varying float vInside;

  void main() {
    vUv = (uv * ${TILE_PIXELS - 1}.0 + 0.5) / ${TILE_PIXELS}.0;
    vLonLat = lonLat;
    vInside = position.z;
    vec3 point = isGlobe ? position * (1.0 + exaggeration * lift.x + lift.y) : vec3(position.xy, 0.0);
    vec4 seen = modelViewMatrix * vec4(point, 1.0);
    vUp = normalMatrix * position;
    vView = seen.xyz;
    gl_Position = projectionMatrix * seen;
  }`;

/** `live` defines LIVE and `alive`. Without it, the live world costs nothing. */
export const groundFragment = (live = ''): string => /* glsl */ `
  uniform sampler2D colours;
  uniform sampler2D plates;
  uniform bool isGlobe;
  uniform bool isNatural;
  uniform float gridDeg;
  uniform sampler2D tints;
  uniform bool isTinted;
  varying vec2 vUv;
  varying vec2 vLonLat;
  varying vec3 vUp;
  varying vec3 vView;
  varying float vInside;

  ${FILM_GLSL}

  vec4 tintAt(vec2 at) {
    return texture(tints, vec2((255.0 * texture(plates, at).r + 0.5) / 256.0, 0.5));
  }

  vec4 plateTint() {
    vec2 texel = vUv * ${TILE_PIXELS}.0 - 0.5;
    vec2 share = fract(texel);
    vec4 at = (floor(texel).xyxy + vec4(0.5, 0.5, 1.5, 1.5)) / ${TILE_PIXELS}.0;
    return mix(mix(tintAt(at.xy), tintAt(at.zy), share.x), mix(tintAt(at.xw), tintAt(at.zw), share.x), share.y);
  }

  float onGrid() {
    vec2 lines = vLonLat / gridDeg;
    vec2 perPixel = fwidth(lines);
    // Lines fade where they crowd together, as meridians do at the poles.
    vec2 ink = clamp(1.0 - abs(fract(lines + 0.5) - 0.5) / perPixel, 0.0, 1.0) * (1.0 - smoothstep(0.08, 0.4, perPixel));
    return max(ink.x, ink.y);
  }

  const vec3 AIR = ${AIR_GLSL};

  // From close by, a slanting view passes through less of the air.
  float hazeOver(vec3 up, vec3 toEye) {
    return pow(1.0 - clamp(dot(up, toEye), 0.0, 1.0), mix(9.0, 3.2, smoothstep(0.1, 1.5, length(vView))));
  }

  ${live}

  vec3 fromSpace(vec3 colour, float sea) {
    vec3 up = normalize(vUp);
    vec3 toEye = normalize(-vView);
    float sunlit = dot(up, ${SUN_GLSL});
    float mirror = max(dot(up, normalize(${SUN_GLSL} + toEye)), 0.0);
    float glint = 0.13 * pow(mirror, 240.0) + 0.06 * pow(mirror, 26.0);
    float daylight = smoothstep(-0.45, 0.95, sunlit);
    colour = colour * (0.4 + 0.65 * daylight) + sea * glint * vec3(1.0, 0.97, 0.9);
    return mix(colour, AIR * (0.3 + 0.75 * daylight), 0.75 * hazeOver(up, toEye));
  }

  void main() {
    vec4 painted = filmKind > 0 ? filmAt(vLonLat) : texture(colours, vUv, -0.5);
    vec3 colour = painted.rgb;
    if (isTinted) {
      vec4 tint = plateTint();
      colour = colour * (1.0 - tint.a) + tint.rgb;
    }
    #ifdef LIVE
      colour = alive(colour, painted.a, textureLod(colours, vUv, 3.0).a, vLonLat);
    #else
      if (isGlobe && isNatural) colour = fromSpace(colour, painted.a);
    #endif
    if (gridDeg > 0.0) colour = mix(colour, vec3(step(dot(colour, vec3(0.33)), 0.72)), 0.36 * onGrid());
    if (!isGlobe && vInside < 0.0) discard;
    gl_FragColor = vec4(colour, 1.0);
  }`;
