// The table partway through a version, for which the server has no view. It follows what the
// events report and decides nothing.
import { findCard } from './catalog.ts';
import { isDraw } from './events.ts';
import type { Catalog, Creature, Shown, Side, View } from './types.ts';

/** `told` is a beginning of `all`, the events that lead from the deal to `latest`. */
export function viewAfter(told: Shown[], all: Shown[], latest: View, catalog: Catalog): View {
  const players = latest.players.map(({ hero, hand, deckSize }, seat) => {
    const isOwn = (event: Shown): boolean => event.seat === seat;
    const undealt: Side = {
      hero,
      life: catalog.limits.heroLife,
      mana: 0,
      turn: 0,
      deckSize: deckSize + all.filter(isOwn).filter(isDraw).length,
      handSize: 0,
      hand: hand && [],
      board: [],
    };
    return told.filter(isOwn).reduce((side, event) => sideAfter(side, event, catalog), undealt);
  });
  const activeSeat = told.findLast(({ type }) => type === 'turn-started')?.seat;
  return { players, activeSeat: activeSeat ?? latest.activeSeat };
}

function sideAfter(side: Side, event: Shown, catalog: Catalog): Side {
  switch (event.type) {
    case 'turn-started':
      return { ...side, turn: event.turn, mana: event.mana };
    case 'card-drawn': {
      const hand = side.hand && event.card && [...side.hand, event.card];
      return { ...side, hand, handSize: side.handSize + 1, deckSize: side.deckSize - 1 };
    }
    case 'card-discarded':
      return { ...side, deckSize: side.deckSize - 1 };
    case 'spell-cast':
      return afterPaying(side, event.card, catalog);
    case 'creature-played': {
      const card = findCard(catalog, event.creature.catalogId);
      const { attack = 0, life = 0 } = card?.kind === 'creature' ? card : {};
      const creature = { ...event.creature, attack, life, ready: false, frozen: false };
      return { ...afterPaying(side, event.creature, catalog), board: [...side.board, creature] };
    }
    case 'creature-attacked':
      return withCreature(side, event.creature.id, { ready: false });
    case 'creature-damaged':
      return withCreature(side, event.creature.id, { life: Math.max(0, event.life) });
    case 'creature-frozen':
      return withCreature(side, event.creature.id, { ready: false, frozen: true });
    case 'creature-thawed':
      return withCreature(side, event.creature.id, { frozen: false });
    case 'creature-died':
      return { ...side, board: side.board.filter(({ id }) => id !== event.creature.id) };
    case 'hero-damaged':
    case 'hero-penalised':
      return { ...side, life: event.life };
    case 'turn-ended':
      return { ...side, mana: 0, board: side.board.map((one) => ({ ...one, ready: true })) };
    default:
      return side;
  }
}

function afterPaying(side: Side, copy: Pick<Creature, 'id' | 'catalogId'>, catalog: Catalog): Side {
  return {
    ...side,
    mana: side.mana - (findCard(catalog, copy.catalogId)?.cost ?? 0),
    handSize: side.handSize - 1,
    hand: side.hand && side.hand.filter(({ id }) => id !== copy.id),
  };
}

function withCreature(side: Side, id: string, change: Partial<Creature>): Side {
  return { ...side, board: side.board.map((one) => (one.id === id ? { ...one, ...change } : one)) };
}
