// JSON in the browser's storage. Where there is none, or the browser refuses, it is kept in memory.

export interface JsonStorage {
  read: (name: string) => unknown;
  /** Undefined removes it. */
  write: (name: string, value: unknown) => void;
  /** False where nothing written would outlive the page. */
  isAllowed: () => boolean;
}

export function storageKeyOf(name: string): string {
  return `turnkeep.${name}`;
}

/** `localStorage` is shared by all tabs, for good. `sessionStorage` is a tab's own, and outlives a reload. */
export function openStorage(kind: 'localStorage' | 'sessionStorage'): JsonStorage {
  const refused = new Map<string, unknown>();
  return {
    read(name) {
      if (refused.has(name)) return refused.get(name);
      try {
        return (
          (JSON.parse(window[kind].getItem(storageKeyOf(name)) ?? 'null') as unknown) ?? undefined
        );
      } catch {
        return undefined;
      }
    },
    write(name, value) {
      try {
        if (value === undefined) window[kind].removeItem(storageKeyOf(name));
        else window[kind].setItem(storageKeyOf(name), JSON.stringify(value));
        refused.delete(name);
      } catch {
        refused.set(name, value);
      }
    },
    isAllowed() {
      try {
        window[kind].setItem(storageKeyOf('probe'), 'true');
        window[kind].removeItem(storageKeyOf('probe'));
        return true;
      } catch {
        return false;
      }
    },
  };
}
