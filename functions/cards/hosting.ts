import type { Listing } from '../../api/cards.ts';
import { cards, type CardsTypes, type Input } from '../../core/cards/game.ts';
import { itemAt } from '../../core/engine/lists.ts';
import type { Call } from '../platform/handler.ts';
import { descending, keyOf, shardFor } from '../platform/keys.ts';
import type { HostedGame } from '../platform/matches/hosted-game.ts';
import { isoTime } from '../platform/response.ts';
import { putNew, remove, type Indexed, type Write } from '../platform/writes.ts';

export const LOBBY = 'cards-lobby';

export const hostedCards: HostedGame<CardsTypes> = {
  game: cards,
  // A match stops waiting by a join or a withdrawal. Removing a listing that never was does no harm.
  writesFor: ({ previous }, id) =>
    previous?.match.stage.kind === 'waiting' ? [remove(keyOf('cards-listing', id))] : [],
};

export function listInLobby({ caller, now }: Call, id: string, input: Input): Write {
  return putNew<Indexed<Listing>>({
    ...keyOf('cards-listing', id),
    listKey: shardFor(LOBBY, id),
    listOrder: `${descending(now)}#${id}`,
    summary: {
      id,
      createdAt: isoTime(now),
      host: { player: caller.id, name: caller.name },
      hero: itemAt(input.sides, 0).hero,
      turnSeconds: input.turnSeconds,
    },
  });
}
