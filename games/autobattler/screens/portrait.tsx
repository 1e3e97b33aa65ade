import type { ReactNode } from 'react';
import { Figure, paintOf, type Look } from 'turnkeep/ui';
import type { ClassId } from './api.ts';

export const LOOKS: Record<ClassId, Look> = {
  warrior: { headgear: 'helmet', weapon: 'sword' },
  hunter: { headgear: 'cap', weapon: 'bow' },
  mage: { headgear: 'wizard', weapon: 'staff' },
};

/** Which of the paints a class wears, in portraits and in charts. */
export const PAINTS: Record<ClassId, number> = { warrior: 0, mage: 1, hunter: 2 };

export function Portrait({ of }: { of: ClassId }): ReactNode {
  return (
    <span className="portrait" style={paintOf(PAINTS[of])}>
      <Figure look={LOOKS[of]} />
    </span>
  );
}
