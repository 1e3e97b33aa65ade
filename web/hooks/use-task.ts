import { useRef, useState } from 'preact/hooks';

export interface Task {
  isBusy: boolean;
  error: unknown;
  /** Does nothing while earlier work runs, so a double click acts once. */
  run: (work: () => Promise<unknown>) => void;
}

/** Work that a person asks for, and how it is going. */
export function useTask(): Task {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  const isRunning = useRef(false);

  function settle(error?: unknown): void {
    isRunning.current = false;
    setState({ isBusy: false, error });
  }

  function run(work: () => Promise<unknown>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    work().then(() => settle(), settle);
  }

  return { isBusy: state.isBusy, error: state.error, run };
}
