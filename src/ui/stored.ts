// Small things that the browser keeps. Where it keeps nothing, the page works as on a first visit.

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(`orogen ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(`orogen ${key}`, text);
    return true;
  } catch {
    return false;
  }
}
