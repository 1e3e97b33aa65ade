// JSON in the browser's storage. Where the browser refuses, it lasts as long as the page.

interface Store {
  read: (name: string) => unknown;
  /** Undefined removes it. */
  write: (name: string, value: unknown) => void;
  /** False where nothing written would outlive the page. */
  isAllowed: () => boolean;
}

/** Shared by all tabs, and kept for good. */
export const browserStore = storeIn(() => localStorage);
/** This tab's own; it outlives a reload. */
export const tabStore = storeIn(() => sessionStorage);

export function storageKeyOf(name: string): string {
  return `turnkeep.${name}`;
}

function storeIn(open: () => Storage): Store {
  const refused = new Map<string, unknown>();
  return {
    read(name) {
      if (refused.has(name)) return refused.get(name);
      try {
        return (JSON.parse(open().getItem(storageKeyOf(name)) ?? 'null') as unknown) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(name, value) {
      try {
        if (value === undefined) open().removeItem(storageKeyOf(name));
        else open().setItem(storageKeyOf(name), JSON.stringify(value));
        refused.delete(name);
      } catch {
        refused.set(name, value);
      }
    },
    isAllowed() {
      try {
        open().setItem(storageKeyOf('probe'), 'true');
        open().removeItem(storageKeyOf('probe'));
        return true;
      } catch {
        return false;
      }
    },
  };
}
