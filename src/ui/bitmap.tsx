import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Without a `label`, the text beside it must say what it shows. */
export function Bitmap({ image, label }: { image?: ImageData; label?: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => image && canvas.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return (
    <canvas
      ref={canvas}
      width={image?.width}
      height={image?.height}
      role={label ? 'img' : undefined}
      aria-label={label}
    />
  );
}
