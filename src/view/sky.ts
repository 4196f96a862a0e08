// What lies round the globe: a thin scattering limb, and faint stars.
import {
  AdditiveBlending,
  BackSide,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  type IUniform,
  Mesh,
  Points,
  ShaderMaterial,
  SphereGeometry,
} from 'three';
import { Random } from '../core/random.ts';
import type { Vector } from '../core/vector.ts';
import { AIR_GLSL, SUN_GLSL } from './ground-shader.ts';

const STARS = 14_000;

/** The inside of a shell. Each ray glows by how low it passes over the planet. */
function limb(sun: IUniform<Vector>): Mesh {
  const material = new ShaderMaterial({
    uniforms: { sun },
    transparent: true,
    depthWrite: false,
    side: BackSide,
    vertexShader: /* glsl */ `
      varying vec3 vSeen;
      void main() {
        vSeen = (modelViewMatrix * vec4(position, 1.0)).xyz;
        gl_Position = projectionMatrix * vec4(vSeen, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec3 vSeen;
      uniform vec3 sun;
      void main() {
        vec3 ray = normalize(vSeen);
        vec3 centre = viewMatrix[3].xyz;
        vec3 lowest = ray * max(dot(centre, ray), 0.0) - centre;
        float height = max(length(lowest) - 1.0, 0.0);
        float daylight = smoothstep(-0.75, 0.7, dot(normalize(lowest).xy, ${SUN_GLSL}.xy));
        float glow = 0.8 * exp(-height / 0.0075) + 0.13 * exp(-height / 0.03) * (1.0 - smoothstep(0.05, 0.12, height));
        // From within the air, the sky pales toward the horizon.
        float low = smoothstep(1.12, 1.01, length(centre));
        vec3 air = mix(${AIR_GLSL}, vec3(0.74, 0.86, 1.0), low * exp(-height / 0.004));
        if (length(sun) > 0.0) {
          float sunlit = dot(normalize(lowest), mat3(viewMatrix) * sun);
          air = mix(air, vec3(1.0, 0.55, 0.3), 0.6 * smoothstep(0.2, -0.05, sunlit) * smoothstep(-0.25, -0.1, sunlit));
          glow *= 0.12 + 0.88 * smoothstep(-0.25, 0.2, sunlit);
          daylight = 1.0;
        }
        gl_FragColor = vec4(air, min(1.0, glow * (1.0 + 0.45 * low)) * mix(0.25 + 0.75 * daylight, 1.0, low));
      }`,
  });
  return new Mesh(new SphereGeometry(1.13, 40, 20), material);
}

function stars(): Points {
  const random = new Random(0, 'stars');
  const [position, brightness] = [3, 1].map((size) => new Float32BufferAttribute(size * STARS, size));
  for (let star = 0; star < STARS; star++) position.setXYZ(star, ...random.direction());
  for (let star = 0; star < STARS; star++) brightness.setX(star, 0.14 + 0.7 * random.next() ** 7);
  const geometry = new BufferGeometry().setAttribute('position', position).setAttribute('brightness', brightness);
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
    uniforms: { size: { value: 2.2 * Math.min(2, devicePixelRatio) } },
    vertexShader: /* glsl */ `
      uniform float size;
      attribute float brightness;
      varying float vBrightness;
      void main() {
        vBrightness = brightness;
        gl_PointSize = size;
        gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0);
        gl_Position.z = 0.9999 * gl_Position.w;
      }`,
    fragmentShader: /* glsl */ `
      varying float vBrightness;
      void main() {
        gl_FragColor = vec4(0.86, 0.9, 1.0, vBrightness * (1.0 - smoothstep(0.1, 0.6, length(gl_PointCoord - 0.5))));
      }`,
  });
  return new Points(geometry, material);
}

/** While `sun` has no length, the light comes from over the viewer's shoulder. */
export function createSky(sun: IUniform<Vector>): Group {
  return new Group().add(...[stars(), limb(sun)].map((object) => Object.assign(object, { frustumCulled: false })));
}
