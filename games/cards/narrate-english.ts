import { itemAt } from 'turnkeep/kit';
import { cardOf, type Balance } from './balance.ts';
import { HERO, type Copy, type ShownEvent, type Target, type View } from './schemas.ts';
import { opponentOf } from './state.ts';

export function narrateInEnglish(balance: Balance, event: ShownEvent, { players }: View): string {
  const { hero } = itemAt(players, event.seat);
  const owned = (creature: Copy): string => `${hero}'s ${nameOf(balance, creature)}`;
  const targetName = (target: Target): string =>
    target === HERO ? itemAt(players, opponentOf(event.seat)).hero : nameOf(balance, target);

  switch (event.type) {
    case 'first-player-chosen':
      return `${hero} wins the toss and goes first.`;
    case 'turn-started':
      return `${hero} begins turn ${event.turn} with ${event.mana} mana.`;
    case 'card-drawn':
      return `${hero} draws ${nameOf(balance, event.card)}.`;
    case 'card-discarded':
      return `${hero} has a full hand, and discards ${nameOf(balance, event.card)}.`;
    case 'deck-empty':
      return `${hero} has no card left to draw.`;
    case 'creature-played':
      return `${hero} plays ${nameOf(balance, event.creature)}.`;
    case 'spell-cast':
      return `${hero} casts ${nameOf(balance, event.card)} at ${targetName(event.target)}.`;
    case 'creature-attacked':
      return `${owned(event.creature)} attacks ${targetName(event.target)}.`;
    case 'creature-damaged':
      return `${owned(event.creature)} ${losesLife(event)}.`;
    case 'creature-died':
      return `${owned(event.creature)} dies.`;
    case 'creature-frozen':
      return `${owned(event.creature)} is frozen.`;
    case 'creature-thawed':
      return `${owned(event.creature)} thaws.`;
    case 'hero-damaged':
      return `${hero} ${losesLife(event)}.`;
    case 'hero-penalised':
      return `${hero} played no card, and ${losesLife(event)}.`;
    case 'turn-ended':
      return `${hero} ends the turn.`;
    case 'hero-defeated':
      return `${hero} falls.`;
    case 'conceded':
      return `${hero} concedes.`;
    case 'timed-out':
      return `${hero} has run out of time.`;
    case 'game-won':
      return `${hero} wins.`;
  }
}

function nameOf(balance: Balance, card: Copy | null): string {
  return card ? cardOf(balance, card).name : 'a card';
}

function losesLife({ damage, life }: { damage: number; life: number }): string {
  return `loses ${damage} life (${Math.max(life, 0)} left)`;
}
