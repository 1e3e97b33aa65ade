// What can befall a hero or a creature. `seat` is always the victim's.
import type { Seat } from 'turnkeep';
import { lose } from './endings.ts';
import {
  copyOf,
  inOrder,
  playerAt,
  step,
  withCreature,
  withPlayer,
  type CardGame,
  type CardsStep,
  type Creature,
} from './state.ts';

export function damageHero(
  game: CardGame,
  seat: Seat,
  damage: number,
  type: 'hero-damaged' | 'hero-penalised' = 'hero-damaged',
): CardsStep {
  const { hero } = playerAt(game, seat);
  const life = hero.life - damage;
  const state = withPlayer(game, seat, { hero: { ...hero, life } });
  const hurt = step(state, { type, seat, damage, life });
  return life > 0 ? hurt : inOrder(hurt, (next) => lose(next, seat, 'hero-defeated'));
}

export function damageCreature(
  game: CardGame,
  seat: Seat,
  victim: Creature,
  damage: number,
): CardsStep {
  const life = victim.life - damage;
  const state = withCreature(game, seat, { ...victim, life });
  const creature = copyOf(victim);
  const hurt = step(state, { type: 'creature-damaged', seat, creature, damage, life });
  return life > 0 ? hurt : inOrder(hurt, (next) => destroyCreature(next, seat, victim));
}

export function destroyCreature(game: CardGame, seat: Seat, victim: Creature): CardsStep {
  const board = playerAt(game, seat).board.filter(({ id }) => id !== victim.id);
  const state = withPlayer(game, seat, { board });
  return step(state, { type: 'creature-died', seat, creature: copyOf(victim) });
}

export function freezeCreature(game: CardGame, seat: Seat, victim: Creature): CardsStep {
  const state = withCreature(game, seat, { ...victim, condition: 'frozen' });
  return step(state, { type: 'creature-frozen', seat, creature: copyOf(victim) });
}
