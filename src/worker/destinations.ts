// Where an export's files go. Nothing that was there is touched until every new file is whole.
import { makeZip } from 'client-zip';
import type { OutputFile } from '../export/files.ts';

export type Destination = FileSystemDirectoryHandle | FileSystemFileHandle | 'download';

function streamOf(content: OutputFile['content']): ReadableStream<Uint8Array> {
  const pieces = (async function* (): AsyncGenerator<Uint8Array> {
    yield* content;
  })();
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    const next = await pieces.next();
    if (next.done) controller.close();
    else controller.enqueue(next.value);
  };
  // With no room to read ahead, a file is not begun before its turn.
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** One file as it is, or several as a ZIP. */
export function bundle(files: OutputFile[]): ReadableStream<Uint8Array> {
  return files.length === 1
    ? streamOf(files[0].content)
    : makeZip(files.map(({ name, content }) => ({ name, input: streamOf(content) })));
}

/**
 * Adds each file's name to `written` once it is in place. The browser holds what is written aside until it is closed.
 */
export async function writeFolder(
  folder: FileSystemDirectoryHandle,
  files: OutputFile[],
  written: string[],
  signal: AbortSignal,
): Promise<void> {
  const exists = (name: string): Promise<boolean> =>
    folder.getFileHandle(name).then(
      () => true,
      (error: DOMException) => error.name !== 'NotFoundError',
    );
  const created: string[] = [];
  const open: [name: string, stream: FileSystemWritableFileStream][] = [];
  try {
    for (const file of files) {
      const name = file.nameIfTaken && (await exists(file.name)) ? file.nameIfTaken : file.name;
      if (!(await exists(name))) created.push(name);
      const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
      open.push([name, stream]);
      await streamOf(file.content).pipeTo(stream, { preventClose: true, signal });
    }
    for (const [name, stream] of open) {
      await stream.close();
      written.push(name);
    }
  } catch (error) {
    await Promise.allSettled(open.map(([, stream]) => stream.abort()));
    await Promise.allSettled(created.filter((name) => !written.includes(name)).map((name) => folder.removeEntry(name)));
    throw error;
  }
}
