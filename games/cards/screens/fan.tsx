import type { ReactNode } from 'react';
import { Icon, Scenery } from 'turnkeep/ui';

const SUITS = { frost: 'snowflake', dusk: 'skull', ember: 'flame' } as const;

export function Fan(): ReactNode {
  return (
    <>
      <Scenery landscape="forest" />
      <span className="cover-row fan">
        {Object.entries(SUITS).map(([palette, icon]) => (
          <span key={palette} data-palette={palette}>
            <Icon name={icon} />
          </span>
        ))}
      </span>
    </>
  );
}
