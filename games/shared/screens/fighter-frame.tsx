import type { ReactNode } from 'react';
import { Figure, paintOf, type Look } from 'turnkeep/ui';

export function FighterFrame(props: { side: number; look: Look; children: ReactNode }): ReactNode {
  return (
    <div
      className="panel fighter-form"
      role="group"
      aria-label={`Fighter ${props.side + 1}`}
      style={paintOf(props.side)}
    >
      <Figure look={props.look} />
      <div className="stack">{props.children}</div>
    </div>
  );
}
