import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';

interface CurtainProps {
  /** Who is to take the screen. */
  name: string;
  /** The match has ended, so nobody is next. */
  isOver?: boolean;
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
export function Curtain({ name, isOver, picture, action, onLift }: CurtainProps): ReactNode {
  // The curtain takes the focus, not its button: a second press of Enter must not lift it.
  const curtain = useRef<HTMLElement>(null);
  // After the end it must not scroll the result out of the window.
  useLayoutEffect(() => curtain.current?.focus({ preventScroll: isOver }), [name]);
  return (
    <section ref={curtain} className="framed curtain" aria-label="Pass the screen" tabIndex={-1}>
      {picture}
      <h2>Pass the screen</h2>
      <p>{isOver ? `This is ${name}'s side of the table.` : `${name} is next.`} No peeking.</p>
      <Button tone="primary" icon="eye" onClick={onLift}>
        {action}
      </Button>
    </section>
  );
}
