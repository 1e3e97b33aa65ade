import type { ComponentChildren, VNode } from 'preact';
import { Figure, type Look } from '../art/figure.tsx';
import { paintOf } from '../art/paint.ts';

export function FighterFrame(props: {
  side: number;
  look: Look;
  children: ComponentChildren;
}): VNode {
  return (
    <div
      class="panel fighter-form"
      role="group"
      aria-label={`Fighter ${props.side + 1}`}
      style={paintOf(props.side)}
    >
      <Figure look={props.look} />
      <div class="stack">{props.children}</div>
    </div>
  );
}
