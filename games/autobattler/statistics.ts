import { sumOf } from 'turnkeep/kit';
import { CLASS_IDS, type ClassId } from './classes.ts';
import type { Statistics } from './hero-schemas.ts';

const PAIRINGS: [ClassId, ClassId][] = [
  ['warrior', 'mage'],
  ['warrior', 'hunter'],
  ['hunter', 'mage'],
];

/** `victories` is asked only about two different classes. */
export function makeStatistics(victories: (winner: ClassId, loser: ClassId) => number): Statistics {
  const recordOf = (id: ClassId): Statistics['classes'][ClassId] => {
    const others = CLASS_IDS.filter((other) => other !== id);
    const wins = sumOf(others, (other) => victories(id, other));
    const losses = sumOf(others, (other) => victories(other, id));
    return { wins, losses, rate: rateOf(wins, losses) };
  };
  return {
    classes: { warrior: recordOf('warrior'), hunter: recordOf('hunter'), mage: recordOf('mage') },
    pairings: PAIRINGS.map(([first, second]) => {
      const [won, lost] = [victories(first, second), victories(second, first)];
      const rates = [rateOf(won, lost), rateOf(lost, won)];
      return { classes: [first, second], wins: [won, lost], rates };
    }),
  };
}

function rateOf(wins: number, losses: number): number | null {
  return wins + losses === 0 ? null : wins / (wins + losses);
}
