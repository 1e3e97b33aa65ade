// A double click must act once. Its second click may land on a button that the first one put there.

const DOUBLE_CLICK_MS = 300;
/** For two clicks that the system itself counts as a double click. */
const SLOW_DOUBLE_CLICK_MS = 600;
/** A finger does not land twice on the same pixel. */
const SAME_SPOT_PX = 40;
/** These are meant to be clicked quickly, or do nothing that another click cannot undo. */
const REPEATABLE = '[data-repeatable], input, select, textarea, label, summary';

/** Drops the second click of a double click, and the repeats of a held Enter key. */
export function guardAgainstRepeats(): void {
  let last: MouseEvent | undefined;
  const isAtLastSpot = ({ clientX, clientY }: MouseEvent): boolean =>
    last !== undefined && Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_SPOT_PX;

  function onClick(event: MouseEvent): void {
    // A click that a key or a screen reader made has no place, and counts no clicks.
    if (event.detail === 0) return;
    const withinMs = event.detail > 1 ? SLOW_DOUBLE_CLICK_MS : DOUBLE_CLICK_MS;
    const isSecond = isAtLastSpot(event) && event.timeStamp - (last?.timeStamp ?? 0) < withinMs;
    if (!isSecond) last = event;
    else if (!(event.target instanceof Element && event.target.closest(REPEATABLE))) drop(event);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerType === 'mouse' && !isAtLastSpot(event)) last = undefined;
  }

  function onKey(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === 'Enter' && !isTyping) drop(event);
  }

  addEventListener('click', onClick, true);
  addEventListener('pointermove', onMove, true);
  addEventListener('keydown', onKey, true);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
