// All that a viewer learns of a game passes through here.
import type { Viewer } from 'turnkeep';
import type { Balance } from './balance.ts';
import type { CreatureView, PlayerView, ShownEvent, View } from './schemas.ts';
import {
  attackOf,
  copyOf,
  type CardGame,
  type CardsEvent,
  type Creature,
  type Player,
} from './state.ts';

export function viewOf(balance: Balance, { activeSeat, players }: CardGame, viewer: Viewer): View {
  return {
    activeSeat,
    players: players.map((player, seat) => playerView(balance, player, seat === viewer)),
  };
}

export function showEvent(event: CardsEvent, viewer: Viewer): ShownEvent[] {
  if (event.type !== 'card-drawn' && event.type !== 'card-discarded') return [event];
  const { type, seat, card } = event;
  return [{ type, seat, card: seat === viewer ? card : null }];
}

function playerView(
  balance: Balance,
  { hero, mana, turn, deck, hand, board }: Player,
  isOwn: boolean,
): PlayerView {
  return {
    hero: hero.name,
    life: hero.life,
    mana,
    turn,
    deckSize: deck.length,
    handSize: hand.length,
    hand: isOwn ? hand.map(copyOf) : null,
    board: board.map((creature) => creatureView(balance, creature)),
  };
}

function creatureView(balance: Balance, creature: Creature): CreatureView {
  const { id, catalogId, life, condition } = creature;
  return {
    id,
    catalogId,
    attack: attackOf(balance, creature),
    life,
    ready: condition === 'ready',
    frozen: condition === 'frozen',
  };
}
