import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';

interface CurtainProps {
  /** Who is to take the screen. */
  name: string;
  picture?: ReactNode;
  /** The button's text. */
  action: string;
  onLift: () => void;
}

/**
 * Stands in for the board while players who share a screen change places.
 *
 * @example
 * <Curtain name="Ada" action="Show my hand" onLift={() => setShownSeat(seat)} />
 */
export function Curtain({ name, picture, action, onLift }: CurtainProps): ReactNode {
  // The curtain takes the focus, not its button: a second press of Enter must not lift it.
  const curtain = useRef<HTMLElement>(null);
  useLayoutEffect(() => curtain.current?.focus(), [name]);
  return (
    <section ref={curtain} className="framed curtain" aria-label="Pass the screen" tabIndex={-1}>
      {picture}
      <h2>Pass the screen</h2>
      <p>{name} is next. No peeking.</p>
      <Button tone="primary" icon="eye" onClick={onLift}>
        {action}
      </Button>
    </section>
  );
}
