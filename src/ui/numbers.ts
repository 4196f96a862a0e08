/** To three figures, with commas between thousands. */
export const brief = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
