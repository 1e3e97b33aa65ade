import { useWindowEvent } from './use-window-event.ts';

/**
 * Keys that act from anywhere on the page but a field. `actionFor` gives what a key does, if
 * anything. A held key acts once.
 *
 * @example
 * useShortcuts((key) => (key === 'p' ? () => live.move({ type: 'pass' }) : undefined));
 */
export function useShortcuts(actionFor: (key: string) => (() => void) | undefined): void {
  useWindowEvent('keydown', (event) => {
    const isInField =
      event.target instanceof Element && event.target.closest('input, select, textarea');
    if (isInField || event.altKey || event.ctrlKey || event.metaKey) return;
    const action = actionFor(event.key);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
