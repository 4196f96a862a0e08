// A frame is rendered out of sight, and copied to the canvas once the GPU has finished it. A canvas that is drawn on
// directly makes the page wait for the GPU, which on a slow one stalls every control.
import {
  type Camera,
  ColorManagement,
  LinearSRGBColorSpace,
  Mesh,
  NearestFilter,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Lens } from './lens.ts';

// Colours are the screen's from the start, and nothing converts them.
ColorManagement.enabled = false;

const SPACE = 0x070a12;

export class Screen {
  private readonly renderer = new WebGLRenderer({ depth: false });
  readonly canvas = this.renderer.domElement;
  private readonly gl = this.renderer.getContext() as WebGL2RenderingContext;
  private readonly target = new WebGLRenderTarget(1, 1, {
    samples: devicePixelRatio < 1.5 ? 4 : 0,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
    resolveDepthBuffer: false,
  });
  private readonly copy = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: { frame: { value: this.target.texture } },
      vertexShader: 'void main() { gl_Position = vec4(position, 1.0); }',
      fragmentShader: /* glsl */ `
        uniform sampler2D frame;
        void main() { gl_FragColor = vec4(texelFetch(frame, ivec2(gl_FragCoord.xy), 0).rgb, 1.0); }`,
    }),
  );
  private fence: WebGLSync | null = null;

  constructor() {
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.setClearColor(SPACE);
    this.copy.frustumCulled = false;
  }

  render(scene: Scene, { camera, size }: Lens): void {
    const { renderer, gl } = this;
    const ratio = Math.min(devicePixelRatio, 2);
    this.target.setSize(Math.ceil(size.width * ratio), Math.ceil(size.height * ratio));
    renderer.setRenderTarget(this.target);
    renderer.render(scene, camera);
    gl.deleteSync(this.fence);
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  get isRendering(): boolean {
    const { gl, fence } = this;
    return fence !== null && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
  }

  /** Puts the last rendered frame on the canvas. */
  present(camera: Camera): void {
    const { renderer, canvas, target } = this;
    if (canvas.width !== target.width || canvas.height !== target.height)
      renderer.setSize(target.width, target.height, false);
    renderer.setRenderTarget(null);
    renderer.render(this.copy, camera);
  }
}
