import type { ReactNode } from 'react';
import { Figure, type Look } from './figure.tsx';
import { paintOf } from './paint.ts';
import { Scenery, type Landscape } from './scenery.tsx';

/**
 * A picture of pieces in a landscape; the last faces the others.
 *
 * @example
 * <Cover landscape="forest" looks={[{ headgear: 'hood', weapon: 'bow' }]} />
 */
export function Cover({ landscape, looks }: { landscape: Landscape; looks: Look[] }): ReactNode {
  return (
    <>
      <Scenery landscape={landscape} />
      <span className="cover-row cover-pieces">
        {looks.map((look, side) => (
          <span key={side} style={paintOf(side)}>
            <Figure look={look} />
          </span>
        ))}
      </span>
    </>
  );
}
