import { illegalMove, type Seat } from 'turnkeep';
import { quote } from 'turnkeep/kit';
import { cardOf, type Balance } from './balance.ts';
import type { CreatureCard, SpellCard } from './card.ts';
import { damageCreature, damageHero, destroyCreature, freezeCreature } from './harm.ts';
import { HERO, type Copy, type PlayMove } from './schemas.ts';
import {
  activePlayer,
  copyOf,
  creatureAt,
  inOrder,
  opponentOf,
  step,
  withPlayer,
  type CardGame,
  type CardsStep,
  type Creature,
  type Player,
} from './state.ts';

export function playCard(
  balance: Balance,
  game: CardGame,
  { card: id, target }: PlayMove,
): CardsStep {
  const { hand, mana, turn } = activePlayer(game);
  const copy = hand.find((held) => held.id === id);
  if (!copy) throw illegalMove('card-not-in-hand', `Your hand has no card with id ${quote(id)}.`);
  const card = cardOf(balance, copy);
  if (card.cost > mana) {
    throw illegalMove('not-enough-mana', `${card.name} costs ${card.cost} mana, you have ${mana}.`);
  }
  const paid = withPlayer(game, game.activeSeat, {
    mana: mana - card.cost,
    freePlayTurn: card.cost === 0 ? turn : undefined,
    hand: hand.filter((held) => held !== copy),
  });

  if (card.kind === 'creature') {
    if (target === undefined) return summon(balance, paid, copy, card);
    throw illegalMove('target-not-allowed', `${card.name} is a creature, and takes no target.`);
  }
  if (target === undefined) throw illegalMove('target-required', `${card.name} needs a target.`);
  return target === HERO ? castAtHero(paid, copy, card) : castAtCreature(paid, copy, card, target);
}

export function freePlaces(balance: Balance, { board }: Player): number {
  return balance.maxCreatures - board.length;
}

function summon(balance: Balance, game: CardGame, copy: Copy, { life }: CreatureCard): CardsStep {
  const player = activePlayer(game);
  if (freePlaces(balance, player) === 0) {
    throw illegalMove('board-full', `Your side already holds ${balance.maxCreatures} creatures.`);
  }
  const seat = game.activeSeat;
  const { id, catalogId } = copy;
  const board: Creature[] = [...player.board, { id, catalogId, life, condition: 'just-played' }];
  return step(withPlayer(game, seat, { board }), { type: 'creature-played', seat, creature: copy });
}

function castAtHero(game: CardGame, card: Copy, spell: SpellCard): CardsStep {
  if (spell.effect !== 'damage') {
    throw illegalMove('illegal-target', `${spell.name} can target only a creature.`);
  }
  const seat = game.activeSeat;
  const cast = step(game, { type: 'spell-cast', seat, card, target: HERO });
  return inOrder(cast, (next) => damageHero(next, opponentOf(seat), spell.damage));
}

function castAtCreature(game: CardGame, card: Copy, spell: SpellCard, id: string): CardsStep {
  const seat = game.activeSeat;
  const owner = creatureAt(game, seat, id) ? seat : opponentOf(seat);
  const victim = creatureAt(game, owner, id);
  if (!victim) {
    throw illegalMove('illegal-target', `The board has no creature with id ${quote(id)}.`);
  }
  const cast = step(game, { type: 'spell-cast', seat, card, target: copyOf(victim) });
  return inOrder(cast, (next) => takeEffect(next, spell, owner, victim));
}

function takeEffect(game: CardGame, spell: SpellCard, owner: Seat, victim: Creature): CardsStep {
  switch (spell.effect) {
    case 'damage':
      return damageCreature(game, owner, victim, spell.damage);
    case 'destroy':
      return destroyCreature(game, owner, victim);
    case 'freeze':
      return freezeCreature(game, owner, victim);
  }
}
