// The table partway through a version, for which the server has no view. It follows what the
// events report and decides nothing.
import type { Catalog, Creature, MatchEvent, PlayerView, View } from './api.ts';
import { findCard } from './catalog.ts';
import { isDraw } from './events.ts';

/** `told` is a beginning of `all`, the events that lead from the deal to `latest`. */
export function viewAfter(
  told: MatchEvent[],
  all: MatchEvent[],
  latest: View,
  catalog: Catalog,
): View {
  const players = latest.players.map(({ hero, hand, deckSize }, seat) => {
    const isOwn = (event: MatchEvent): boolean => event.seat === seat;
    const undealt: PlayerView = {
      hero,
      life: catalog.limits.heroLife,
      mana: 0,
      turn: 0,
      deckSize: deckSize + all.filter(isOwn).filter(isDraw).length,
      handSize: 0,
      hand: hand && [],
      board: [],
    };
    return told
      .filter(isOwn)
      .reduce((player, event) => playerAfter(player, event, catalog), undealt);
  });
  const activeSeat = told.findLast(({ type }) => type === 'turn-started')?.seat;
  return { players, activeSeat: activeSeat ?? latest.activeSeat };
}

function playerAfter(player: PlayerView, event: MatchEvent, catalog: Catalog): PlayerView {
  switch (event.type) {
    case 'turn-started':
      return { ...player, turn: event.turn, mana: event.mana };
    case 'card-drawn': {
      const hand = player.hand && event.card && [...player.hand, event.card];
      return { ...player, hand, handSize: player.handSize + 1, deckSize: player.deckSize - 1 };
    }
    case 'card-discarded':
      return { ...player, deckSize: player.deckSize - 1 };
    case 'spell-cast':
      return afterPaying(player, event.card, catalog);
    case 'creature-played': {
      const card = findCard(catalog, event.creature.catalogId);
      const { attack = 0, life = 0 } = card?.kind === 'creature' ? card : {};
      const creature = { ...event.creature, attack, life, ready: false, frozen: false };
      return {
        ...afterPaying(player, event.creature, catalog),
        board: [...player.board, creature],
      };
    }
    case 'creature-attacked':
      return withCreature(player, event.creature.id, { ready: false });
    case 'creature-damaged':
      return withCreature(player, event.creature.id, { life: Math.max(0, event.life) });
    case 'creature-frozen':
      return withCreature(player, event.creature.id, { ready: false, frozen: true });
    case 'creature-thawed':
      return withCreature(player, event.creature.id, { frozen: false });
    case 'creature-died':
      return { ...player, board: player.board.filter(({ id }) => id !== event.creature.id) };
    case 'hero-damaged':
    case 'hero-penalised':
      return { ...player, life: event.life };
    case 'turn-ended':
      return { ...player, mana: 0, board: player.board.map((one) => ({ ...one, ready: true })) };
    default:
      return player;
  }
}

function afterPaying(
  player: PlayerView,
  copy: Pick<Creature, 'id' | 'catalogId'>,
  catalog: Catalog,
): PlayerView {
  return {
    ...player,
    mana: player.mana - (findCard(catalog, copy.catalogId)?.cost ?? 0),
    handSize: player.handSize - 1,
    hand: player.hand && player.hand.filter(({ id }) => id !== copy.id),
  };
}

function withCreature(player: PlayerView, id: string, change: Partial<Creature>): PlayerView {
  return {
    ...player,
    board: player.board.map((one) => (one.id === id ? { ...one, ...change } : one)),
  };
}
