/**
 * When the focused control leaves the page, the focus goes to the nearest thing that held it, so
 * that Tab carries on from there. It never goes to another control, which a key could then press
 * unseen.
 */
export function keepFocusNearby(): void {
  let path: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const container = path.find((element) => element.isConnected && element.matches(CONTAINERS));
    path = [];
    if (!container) return;
    container.tabIndex = -1;
    container.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

const CONTAINERS = 'section, form, fieldset, [role=group], .framed, main';
