import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

interface FileButtonProps {
  /** Names the file that is asked for. */
  label: string;
  accept?: string;
  multiple?: boolean;
  class?: string;
  title?: string;
  disabled?: boolean;
  children: ComponentChildren;
  onFiles(files: File[]): unknown;
}

export function FileButton({ label, accept, multiple, onFiles, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = '';
  };
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={label}
        accept={accept}
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
      <button type="button" {...button} onClick={() => picker.current?.click()} />
    </>
  );
}
