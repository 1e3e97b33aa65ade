import type { VNode } from 'preact';
import { Figure, type Look } from '../art/figure.tsx';
import { paintOf } from '../art/paint.ts';
import type { ClassId } from './types.ts';

export const LOOKS: Record<ClassId, Look> = {
  warrior: { headgear: 'helmet', weapon: 'sword' },
  hunter: { headgear: 'cap', weapon: 'bow' },
  mage: { headgear: 'wizard', weapon: 'staff' },
};

/** Which of the paints a class wears, in portraits and in charts. */
export const PAINTS: Record<ClassId, number> = { warrior: 0, mage: 1, hunter: 2 };

export function Portrait({ of }: { of: ClassId }): VNode {
  return (
    <span class="portrait" style={paintOf(PAINTS[of])}>
      <Figure look={LOOKS[of]} />
    </span>
  );
}
