import type { ReactNode } from 'react';
import { ICONS, type IconName } from './icons.ts';

/**
 * One of `ICONS`, or a path of your own on the same grid. Screen readers skip it.
 *
 * @example
 * <Icon name="coin" />
 */
export function Icon(props: { name: IconName } | { path: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={'path' in props ? props.path : ICONS[props.name]} />
    </svg>
  );
}
