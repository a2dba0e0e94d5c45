/** What the browser would not store. It lasts until the page is left. */
const unstored = new Map<string, string | null>();

/** What is stored under a key, or null. A browser that blocks a site's data throws at the very mention of it. */
export function recall(key: string): string | null {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores a value, or with null removes it. Returns false if storage is full or blocked. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** What is stored as JSON under a key, or `otherwise`. */
export function recallJson<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(recall(key) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}
