import { LIMITS } from '../../../games/duel/limits.ts';

/**
 * The duel with the most to tell: two assassins at home, whose every turn has a status line and two
 * combos, each of its four blows with a status. Neither falls within 500 turns.
 */
export function largestDuel(longName) {
  const poison = (place) => ({
    kind: 'poison',
    chance: 1 - 1e-7 / Math.sqrt(place + 2),
    damage: 1,
    times: LIMITS.times.max - place,
  });
  const assassin = (side) => ({
    name: longName(),
    profession: 'assassin',
    life: LIMITS.life.max,
    attack: LIMITS.attack.max,
    armor: { name: longName(), defense: LIMITS.defense.max },
    weapon: {
      name: longName(),
      attack: 100,
      length: 'short',
      skillChance: 1,
      traits: Array.from({ length: LIMITS.traits.max }, (_, place) => poison(2 * place + side)),
    },
  });
  return { arena: 'rooftop', fighters: [assassin(0), assassin(1)] };
}
