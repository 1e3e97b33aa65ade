import type { VNode } from 'preact';
import { ICONS, type IconName } from './icons.ts';

/** Decoration only: whatever it stands for is also there as text. */
export function Glyph({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: IconName }): VNode {
  return <Glyph path={ICONS[name]} />;
}
