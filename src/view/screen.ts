// A frame is rendered out of sight, and copied to the canvas once the GPU has finished it. A canvas that is drawn on
// directly makes the page wait for the GPU, which on a slow one stalls every control.
import {
  type Camera,
  ColorManagement,
  LinearSRGBColorSpace,
  Mesh,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Lens } from './lens.ts';

// Colours are the screen's from the start, and nothing converts them.
ColorManagement.enabled = false;

const SPACE = 0x070a12;
/** Where a frame takes longer than this, those that will soon be replaced are drawn at this scale. */
const [SLOW_FRAME_MS, DRAFT_SCALE] = [90, 0.6];

export class Screen {
  private readonly renderer = new WebGLRenderer({ depth: false });
  readonly canvas = this.renderer.domElement;
  private readonly gl = this.renderer.getContext() as WebGL2RenderingContext;
  private readonly full = new WebGLRenderTarget(1, 1, {
    samples: devicePixelRatio < 1.5 ? 4 : 0,
    resolveDepthBuffer: false,
  });
  private readonly draft = new WebGLRenderTarget(1, 1);
  private readonly frame = { value: this.full.texture };
  private readonly copy = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: { frame: this.frame },
      vertexShader: /* glsl */ `
        varying vec2 vUv;
        void main() {
          vUv = uv;
          gl_Position = vec4(position, 1.0);
        }`,
      fragmentShader: /* glsl */ `
        uniform sampler2D frame;
        varying vec2 vUv;
        void main() { gl_FragColor = vec4(textureLod(frame, vUv, 0.0).rgb, 1.0); }`,
    }),
  );

  /** Unknown until a whole frame has been timed. */
  private isSlow?: boolean;

  constructor() {
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.setClearColor(SPACE);
    this.copy.frustumCulled = false;
  }

  /** Whether the last frame was drawn small. */
  get isDraft(): boolean {
    return this.frame.value === this.draft.texture;
  }

  /**
   * Has the shaders compiled, and run once, while the first planet is being built. Drawing with one would wait for
   * that.
   */
  async warmUp(scene: Scene, lens: Lens): Promise<void> {
    const { renderer } = this;
    renderer.compile(this.copy, lens.camera);
    renderer.setRenderTarget(this.draft);
    renderer.compile(scene, lens.camera);
    await this.finished();
    renderer.render(scene, lens.camera);
    await this.finished();
    renderer.setRenderTarget(this.full);
    renderer.render(new Scene(), lens.camera);
    this.present(lens.camera);
  }

  /** Settles in the first animation frame after the GPU has finished. */
  async render(scene: Scene, { camera, size }: Lens, isPassing: boolean): Promise<void> {
    const { renderer, full, draft } = this;
    const ratio = Math.min(devicePixelRatio, 2);
    full.setSize(Math.ceil(size.width * ratio), Math.ceil(size.height * ratio));
    draft.setSize(Math.ceil(DRAFT_SCALE * full.width), Math.ceil(DRAFT_SCALE * full.height));
    const target = isPassing && this.isSlow !== false ? draft : full;
    this.frame.value = target.texture;
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    const startMs = performance.now();
    await this.finished();
    if (target === full) this.isSlow = performance.now() - startMs > SLOW_FRAME_MS;
  }

  private async finished(): Promise<void> {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    // A lost context gives no fence.
    const isBusy = (): boolean => fence !== null && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
    do await new Promise(requestAnimationFrame);
    while (isBusy());
    gl.deleteSync(fence);
  }

  /** Puts the last rendered frame on the canvas. */
  present(camera: Camera): void {
    const { renderer, canvas, full } = this;
    if (canvas.width !== full.width || canvas.height !== full.height) renderer.setSize(full.width, full.height, false);
    renderer.setRenderTarget(null);
    renderer.render(this.copy, camera);
  }
}
