/** Reads a file, named by its path in the packages. */
export async function vendorFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(new URL(`../../vendor/${path}`, import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
}
