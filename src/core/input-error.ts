/** Something wrong with what the user gave us. Hosts show its message as it is. */
export class InputError extends Error {
  override name = 'InputError';
}
