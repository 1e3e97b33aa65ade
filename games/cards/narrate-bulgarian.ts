// Only finite verbs: a participle or an adjective would have to know a hero's gender.
import { itemAt } from 'turnkeep/kit';
import { cardOf, type Balance } from './balance.ts';
import { HERO, type Copy, type ShownEvent, type Target, type View } from './schemas.ts';
import { opponentOf } from './state.ts';

export function narrateInBulgarian(balance: Balance, event: ShownEvent, { players }: View): string {
  const { hero } = itemAt(players, event.seat);
  const owned = (creature: Copy): string => `${nameOf(balance, creature)} на ${hero}`;
  const targetName = (target: Target): string =>
    target === HERO ? itemAt(players, opponentOf(event.seat)).hero : nameOf(balance, target);

  switch (event.type) {
    case 'first-player-chosen':
      return `${hero} печели жребия и започва играта.`;
    case 'turn-started':
      return `${hero} започва ход ${event.turn} с ${event.mana} мана.`;
    case 'card-drawn':
      return `${hero} тегли ${nameOf(balance, event.card)}.`;
    case 'card-discarded':
      return `${hero} има пълна ръка и изхвърля ${nameOf(balance, event.card)}.`;
    case 'deck-empty':
      return `${hero} няма повече карти за теглене.`;
    case 'creature-played':
      return `${hero} призовава ${nameOf(balance, event.creature)}.`;
    case 'spell-cast':
      return `${hero} прави магия ${nameOf(balance, event.card)} срещу ${targetName(event.target)}.`;
    case 'creature-attacked':
      return `${owned(event.creature)} атакува ${targetName(event.target)}.`;
    case 'creature-damaged':
      return `${owned(event.creature)} ${losesLife(event)}.`;
    case 'creature-died':
      return `${owned(event.creature)} загива.`;
    case 'creature-frozen':
      return `${owned(event.creature)} замръзва.`;
    case 'creature-thawed':
      return `${owned(event.creature)} се размразява.`;
    case 'hero-damaged':
      return `${hero} ${losesLife(event)}.`;
    case 'hero-penalised':
      return `${hero} не изигра нито една карта и ${losesLife(event)}.`;
    case 'turn-ended':
      return `${hero} приключва хода си.`;
    case 'hero-defeated':
      return `${hero} пада в боя.`;
    case 'conceded':
      return `${hero} се предава.`;
    case 'timed-out':
      return `${hero} просрочва времето за хода си.`;
    case 'game-won':
      return `${hero} печели играта.`;
  }
}

function nameOf(balance: Balance, card: Copy | null): string {
  return card ? `„${cardOf(balance, card).localNames.bg}“` : 'карта';
}

function losesLife({ damage, life }: { damage: number; life: number }): string {
  const points = damage === 1 ? 'точка' : 'точки';
  return `губи ${damage} ${points} живот (остатък: ${Math.max(life, 0)})`;
}
