// Hands each live moment to the ground's shader, and hangs the moons and the axis in the sky.
import {
  BufferGeometry,
  Data3DTexture,
  Group,
  Line,
  LinearFilter,
  LineBasicMaterial,
  Mesh,
  RedFormat,
  RepeatWrapping,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from 'three';
import { range } from '../core/arrays.ts';
import { hashToUnit } from '../core/hash.ts';
import { TAU } from '../core/math.ts';
import { RADIUS_KM, scale, type Vector } from '../core/vector.ts';
import { COLUMNS, ROWS } from '../sim/climate/grid.ts';
import { moonTideM } from '../sim/live/sky.ts';
import { MOST_STORMS } from '../sim/live/storms.ts';
import type { LiveFrame } from '../worker/live.ts';
import { LIVE_GLSL, MOST_MOONS, NOISE_SIDE } from './live-shader.ts';
import { planetTexture, upload } from './tile-mesh.ts';
import type { Dressing } from './tool.ts';

/** The clouds' patterns repeat after this, which keeps their clock exact in the shader. */
const PATTERN_HOURS = 3840;

const lattice = Object.assign(
  new Data3DTexture(
    Uint8Array.from(range(NOISE_SIDE ** 3), (i) => 256 * hashToUnit(i)),
    NOISE_SIDE,
    NOISE_SIDE,
    NOISE_SIDE,
  ),
  {
    format: RedFormat,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    wrapR: RepeatWrapping,
    needsUpdate: true,
  },
);

const uniforms = {
  sun: { value: new Vector3() },
  moons: { value: new Float32Array(4 * MOST_MOONS) },
  moonTidesM: { value: new Float32Array(MOST_MOONS) },
  showsTides: { value: false },
  weather: { value: planetTexture(COLUMNS, ROWS) },
  lattice: { value: lattice },
  hours: { value: 0 },
  stormCount: { value: 0 },
  storms: { value: new Float32Array(4 * MOST_STORMS) },
  stormKinds: { value: new Float32Array(4 * MOST_STORMS) },
};

function lineThrough(points: Vector3[], opacity: number): Line {
  return new Line(
    new BufferGeometry().setFromPoints(points),
    new LineBasicMaterial({ color: 0xa9c4ee, transparent: true, opacity }),
  );
}

function moonBall(): Mesh<SphereGeometry, ShaderMaterial> {
  return new Mesh(
    new SphereGeometry(1, 32, 16),
    new ShaderMaterial({
      uniforms: { sun: uniforms.sun, lattice: uniforms.lattice, isEclipsed: { value: false } },
      vertexShader: /* glsl */ `
      varying vec3 vUp;
      void main() {
        vUp = position;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
      fragmentShader: /* glsl */ `
      uniform vec3 sun;
      uniform highp sampler3D lattice;
      uniform bool isEclipsed;
      varying vec3 vUp;
      void main() {
        float plains = 0.65 * texture(lattice, 0.06 * vUp).r + 0.35 * texture(lattice, 0.19 * vUp).r;
        vec3 ground = mix(vec3(0.55, 0.55, 0.57), vec3(0.9, 0.88, 0.84), smoothstep(0.35, 0.6, plains));
        vec3 light = smoothstep(-0.03, 0.35, dot(vUp, sun)) * (isEclipsed ? vec3(0.55, 0.2, 0.1) : vec3(1.0));
        gl_FragColor = vec4(ground * (0.13 + light), 1.0);
      }`,
    }),
  );
}

const circle = range(129).map((i) => new Vector3(Math.cos((TAU * i) / 128), Math.sin((TAU * i) / 128), 0));
const bodies = range(MOST_MOONS).map(() => ({ ball: moonBall(), ring: lineThrough(circle, 0.16) }));
const sky = new Group().add(
  lineThrough([new Vector3(0, 0, -1.14), new Vector3(0, 0, 1.14)], 0.6),
  ...bodies.flatMap(({ ball, ring }) => [ball, ring]),
);

/** Moons are drawn far nearer than they are, to be in sight. Eclipses and tides use their true places. */
function hangMoons({ moons }: LiveFrame, isHeld: boolean): void {
  for (const [i, { ball, ring }] of bodies.entries()) {
    const moon = moons.at(i);
    ring.visible = moon !== undefined && !isHeld;
    ball.visible = ring.visible;
    uniforms.moons.value.set(
      moon && !isHeld ? [...scale(moon.toward, moon.distance), moon.radius] : [0, 0, 0, 0],
      4 * i,
    );
    if (!moon) continue;
    const shown = 1.12 + moon.distance / 190;
    uniforms.moonTidesM.value[i] = moonTideM(moon);
    ball.position.set(...scale(moon.toward, shown));
    ball.scale.setScalar(0.2 * moon.radius);
    ball.material.uniforms.isEclipsed.value = moon.eclipse === 'lunar';
    ring.scale.setScalar(shown);
    ring.quaternion.setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...moon.pole));
  }
}

/** `heldSun` stands in for one that goes round too fast to watch. */
export function dress(frame: LiveFrame, showsTides: boolean, heldSun?: Vector): Dressing {
  const sun = heldSun ?? frame.sun;
  const storms = frame.storms.slice(0, MOST_STORMS);
  uniforms.sun.value.set(...sun);
  uniforms.showsTides.value = showsTides;
  uniforms.hours.value = frame.hours % PATTERN_HOURS;
  uniforms.stormCount.value = storms.length;
  for (const [i, { point, radiusKm, windKmH, turn, ageHours, lifeHours, isTropical }] of storms.entries()) {
    const fading = Math.min(1, (lifeHours - ageHours) / 20);
    uniforms.storms.value.set([...point, radiusKm / RADIUS_KM], 4 * i);
    uniforms.stormKinds.value.set(
      [(fading * windKmH) / 100, turn, isTropical ? 7 : 1.5 + (10 * ageHours) / lifeHours, Number(isTropical)],
      4 * i,
    );
  }
  upload(uniforms.weather.value, frame.pixels);
  hangMoons(frame, heldSun !== undefined);
  return { glsl: LIVE_GLSL, uniforms, sky, sun };
}
