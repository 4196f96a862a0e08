// The live world over the ground: cloud, storms, ash, tides, night and eclipses.
import { RADIUS_KM } from '../core/vector.ts';
import { SUN_RADIUS, SUN_TIDE_M } from '../sim/live/sky.ts';
import { MOST_STORMS } from '../sim/live/storms.ts';

export const [MOST_MOONS, NOISE_SIDE] = [3, 32];

export const LIVE_GLSL = /* glsl */ `
  #define LIVE
  uniform vec3 sun;
  // Where each is, in the planet's radii, and its own radius.
  uniform vec4 moons[${MOST_MOONS}];
  uniform float moonTidesM[${MOST_MOONS}];
  uniform bool showsTides;
  uniform sampler2D weather;
  uniform highp sampler3D lattice;
  uniform float hours;
  uniform int stormCount;
  // Where each is, and its radius; then its strength, its turn, how far it has wound up, and 1 if it is tropical.
  uniform vec4 storms[${MOST_STORMS}];
  uniform vec4 stormKinds[${MOST_STORMS}];

  float noiseAt(vec3 at) {
    vec3 share = fract(at);
    return 2.0 * textureLod(lattice, (floor(at) + share * share * (3.0 - 2.0 * share) + 0.5) / ${NOISE_SIDE}.0, 0.0).r - 1.0;
  }

  // Broad masses, and the fine grain on them. Octaves fade as they shrink to a pixel.
  vec2 billows(vec3 at, float pixel) {
    const mat3 TURN = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    vec2 total = vec2(0.0);
    float size = 1.0;
    float frequency = 6.0;
    at *= frequency;
    for (int octave = 0; octave < 9 && frequency * pixel < 0.7; octave++) {
      float value = size * noiseAt(at) * smoothstep(0.7, 0.35, frequency * pixel);
      total += octave < 2 ? vec2(value, 0.0) : vec2(0.0, value);
      at = TURN * at * 2.25;
      frequency *= 2.25;
      size *= 0.72;
    }
    return total;
  }

  vec2 turned(vec2 at, float angle) {
    return vec2(cos(angle) * at.x - sin(angle) * at.y, sin(angle) * at.x + cos(angle) * at.y);
  }

  // A comma: a head on the poleward side, and a cold front trailing toward the equator with clear air behind it.
  float lowAt(vec2 at) {
    float along = dot(at, vec2(-0.35, -0.94));
    float across = dot(at, vec2(0.94, -0.35)) - 0.42 * along + 0.3 * along * along;
    float reach = smoothstep(-0.25, 0.1, along) * smoothstep(2.5, 1.6, along);
    float width = mix(0.55, 0.24, smoothstep(0.3, 2.0, along));
    float front = smoothstep(-0.3 * width, 0.1 * width, across) * smoothstep(1.5 * width, 0.3 * width, across);
    float slot = smoothstep(0.0, -0.08, across) * smoothstep(-0.75, -0.15, across);
    float head = smoothstep(0.8, 0.15, length((at - vec2(0.25, 0.3)) * vec2(0.75, 1.25)));
    return max(head, reach * front) - 0.9 * reach * slot * (1.0 - head);
  }

  float hurricaneAt(vec2 at, float strength) {
    float radius = length(at) + 1e-4;
    float arms = cos(2.0 * atan(at.y, at.x) + 6.5 * log(radius));
    float core = smoothstep(0.62, 0.15, radius);
    float eye = smoothstep(0.085, 0.03, radius) * smoothstep(0.95, 1.25, strength);
    return 1.9 * core + (0.2 + 0.85 * arms) * smoothstep(1.45, 0.55, radius) * (1.0 - core) - 0.45 * smoothstep(2.0, 1.1, radius) * (1.0 - core) - 3.2 * eye;
  }

  // Gives how thick the cloud is, its fine grain, and the ash.
  vec3 cloudAt(vec3 up, vec2 lonLat, float pixel) {
    vec4 air = texture(weather, vec2(lonLat.x / 360.0 + 0.5, 0.5 - lonLat.y / 180.0));
    float shape = 0.0;
    vec3 wound = up;
    // No storm is drawn with compasses.
    vec2 ragged = 0.13 * vec2(noiseAt(9.0 * up), noiseAt(9.0 * up + 11.0)) + 0.05 * vec2(noiseAt(27.0 * up), noiseAt(27.0 * up + 5.0));
    for (int i = 0; i < stormCount; i++) {
      vec3 middle = storms[i].xyz;
      if (distance(up, middle) > 2.4 * storms[i].w) continue;
      vec4 kind = stormKinds[i];
      vec3 east = normalize(vec3(-middle.y, middle.x, 0.0));
      vec3 poleward = cross(middle, east) * sign(middle.z);
      east *= kind.y * sign(middle.z);
      vec2 at = vec2(dot(up, east), dot(up, poleward)) / storms[i].w;
      at += ragged * min(1.3, 1.4 * length(at));
      float grown = smoothstep(0.3, 0.6, kind.x);
      float angle = -kind.z * exp(-2.1 * length(at)) * smoothstep(2.4, 1.2, length(at));
      shape += grown * smoothstep(2.4, 2.0, length(at)) * (kind.w > 0.5 ? hurricaneAt(turned(at, -0.12 * hours), kind.x) : lowAt(turned(at, angle)));
      vec2 moved = storms[i].w * (turned(at, 0.5 * grown * angle) - at);
      wound += moved.x * east + moved.y * poleward;
    }
    vec3 east = normalize(vec3(-up.y, up.x, 1e-6));
    vec3 drift = (air.z * east + air.w * cross(up, east)) * ${((3.6 * 60) / RADIUS_KM).toFixed(5)};
    wound.z *= 1.45;
    // Two patterns take turns to ride the wind, so that neither is drawn out for long.
    float phase = hours / 60.0;
    float share = abs(2.0 * fract(phase) - 1.0);
    vec2 grain = mix(
      billows(wound - drift * (fract(phase) - 0.5) + 0.37 * mod(floor(phase), 16.0), pixel),
      billows(wound - drift * (fract(phase + 0.5) - 0.5) + 0.37 * mod(floor(phase + 0.5), 16.0) + 7.0, pixel),
      share
    ) / length(vec2(share, 1.0 - share));
    float calm = 1.0 - 0.6 * min(1.0, abs(shape));
    float core = smoothstep(1.0, 1.9, shape);
    return vec3(calm * (1.15 * air.x - 0.58 + 0.33 * grain.x) + 0.56 * shape + 0.62 * grain.y * (1.0 - 0.6 * core), grain.y, air.y);
  }

  float bulge(vec3 toward, vec3 up) {
    return 1.5 * dot(toward, up) * dot(toward, up) - 0.5;
  }

  vec3 alive(vec3 colour, float sea, float seaAround, vec2 lonLat) {
    vec2 angles = radians(lonLat);
    vec3 up = vec3(cos(angles.y) * vec2(cos(angles.x), sin(angles.x)), sin(angles.y));
    float pixel = max(length(dFdx(up)), length(dFdy(up)));
    float tideM = ${SUN_TIDE_M} * bulge(sun, up);
    float uneclipsed = 1.0;
    float moonlight = 0.0;
    for (int i = 0; i < ${MOST_MOONS}; i++) {
      if (moons[i].w == 0.0) continue;
      vec3 toMoon = normalize(moons[i].xyz - up);
      float size = moons[i].w / distance(moons[i].xyz, up);
      tideM += moonTidesM[i] * bulge(normalize(moons[i].xyz), up);
      uneclipsed *= 1.0 - min(0.93, pow(size / ${SUN_RADIUS}, 2.0)) * (1.0 - smoothstep(0.0, size + ${SUN_RADIUS}, distance(toMoon, sun)));
      moonlight += 100.0 * size * (1.0 - dot(toMoon, sun)) * smoothstep(0.0, 0.5, dot(toMoon, up));
    }

    vec3 cloud = cloudAt(up, lonLat, pixel);
    // From close by the cloud thins, so that the ground can be seen.
    float seen = mix(0.25, 1.0, smoothstep(0.00005, 0.0004, pixel)) * (showsTides ? 0.3 : 1.0);
    float cover = seen * (0.14 * smoothstep(-0.35, 0.1, cloud.x) + 0.85 * smoothstep(-0.1, 0.78, cloud.x));
    colour *= 1.0 - 0.3 * smoothstep(0.0, 0.4, cover);
    colour = mix(colour, vec3(0.9, 0.92, 0.95) + 0.09 * smoothstep(0.4, 1.3, cloud.x) + 0.07 * cloud.y, cover);
    colour = mix(colour, vec3(0.3, 0.25, 0.22) + 0.1 * cloud.y, 0.9 * smoothstep(0.08, 1.1, cloud.z * (1.0 + 1.2 * cloud.y)));

    float height = dot(up, sun);
    float dusk = smoothstep(-0.12, 0.03, height) * smoothstep(0.2, -0.04, height);
    vec3 daylight = mix(vec3(1.0), vec3(1.2, 0.82, 0.62), dusk) * smoothstep(-0.12, 0.16, height) * (0.55 + 0.53 * sqrt(max(height, 0.0)));
    colour *= max(daylight * uneclipsed, vec3(0.12, 0.16, 0.26) * (1.0 + 0.5 * min(1.0, moonlight)));
    if (showsTides) {
      vec3 tide = mix(vec3(1.0, 0.62, 0.2), vec3(0.2, 0.95, 1.0), smoothstep(-0.2, 0.35, tideM));
      colour = mix(colour, tide, sea * smoothstep(0.99, 0.8, seaAround));
    }
    if (!isGlobe) return colour;

    vec3 toEye = normalize(-vView);
    float mirror = max(dot(normalize(vUp), normalize(mat3(viewMatrix) * sun + toEye)), 0.0);
    colour += sea * (1.0 - cover) * daylight * (0.3 * pow(mirror, 240.0) + 0.08 * pow(mirror, 26.0));
    return mix(colour, AIR * (0.08 + daylight), 0.75 * hazeOver(normalize(vUp), toEye));
  }`;
