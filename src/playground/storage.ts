/** A browser that blocks a site's data throws at the very mention of these. */
type Store = 'localStorage' | 'sessionStorage';

/** What is stored under a key, or null if nothing is or storage is blocked. */
export function recall(store: Store, key: string): string | null {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** Stores a value, or with null removes it. Returns false if storage is full or blocked. */
export function remember(store: Store, key: string, value: string | null): boolean {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
