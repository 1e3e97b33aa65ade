/** A value that changes. It is kept up to date only while somebody subscribes. */
export interface Observable<Value> {
  /** Gives the same object until the value changes. */
  get: () => Value;
  /** Gives the function that unsubscribes. */
  subscribe: (listener: () => void) => Stop;
}

export type Stop = () => void;

export class Cell<Value> implements Observable<Value> {
  #value: Value;
  readonly #start: () => Stop[];
  readonly #listeners = new Set<() => void>();
  #stops: Stop[] = [];

  /** `start` runs for the first subscriber, and what it gives is stopped after the last. */
  constructor(value: Value, start: () => Stop[] = () => []) {
    this.#value = value;
    this.#start = start;
  }

  readonly get = (): Value => this.#value;

  readonly subscribe = (listener: () => void): Stop => {
    // Wrapped, so that one function can subscribe twice.
    const own = (): void => listener();
    if (this.#listeners.add(own).size === 1) this.#stops = this.#start();
    return () => {
      if (!this.#listeners.delete(own) || this.#listeners.size > 0) return;
      for (const stop of this.#stops) stop();
    };
  };

  set(value: Value): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }
}

/** Outside a browser, the event never comes. */
export function onWindowEvent(name: string, listener: () => void): Stop {
  const { window } = globalThis as { window?: Partial<EventTarget> };
  window?.addEventListener?.(name, listener);
  return () => window?.removeEventListener?.(name, listener);
}
