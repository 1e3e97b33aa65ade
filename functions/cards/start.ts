import { cardsActions } from '../../api/cards.ts';
import type { Input, Side } from '../../core/cards/game.ts';
import { STARTER_DECKS } from '../../core/cards/starter-decks.ts';
import { itemAt } from '../../core/engine/lists.ts';
import { handleStart, seatOf } from '../platform/matches/start.ts';
import { loadSide } from './collection.ts';
import { hostedCards, listInLobby } from './hosting.ts';

const BOT = { player: null, name: 'Bot' };
const BOT_DECK = itemAt(STARTER_DECKS, 0).id;

export default handleStart(cardsActions.start, {
  ...hostedCards,
  stake: ({ opponent }) => (opponent.kind === 'player' ? 'another player' : null),
  async prepare({ deck, opponent, turnSeconds = null }, call) {
    const host = await loadSide(call, deck);
    const against = (...others: Side[]): Input => ({ sides: [host, ...others], turnSeconds });
    switch (opponent.kind) {
      case 'hotseat':
        return {
          input: against(await loadSide(call, opponent.deck)),
          seats: [seatOf(call), seatOf(call)],
        };
      case 'bot':
        return {
          input: against(await loadSide(call, opponent.deck ?? BOT_DECK, BOT.name)),
          seats: [seatOf(call), BOT],
        };
      case 'player':
        return {
          input: against(),
          // A first move that concedes has withdrawn the match already.
          writesFor: ({ match: { stage } }, id) =>
            opponent.listed && stage.kind === 'waiting' ? [listInLobby(call, id, stage.input)] : [],
        };
    }
  },
});
