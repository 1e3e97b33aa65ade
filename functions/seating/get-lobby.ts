import type { Listing } from '../../api/match-shapes.ts';
import { getLobbyAction } from '../../api/seating-actions.ts';
import type { GameLambda } from '../matches/served-game.ts';
import { lobbyOf } from '../matches/list-keys.ts';
import type { StoredListing } from '../matches/list-writes.ts';
import { formerLobbyOf } from '../platform/formats.ts';
import { handle } from '../platform/handler.ts';
import { descending } from '../platform/keys.ts';
import { rankedRows, takePage, type Rows } from '../platform/paging.ts';
import { BY_HOST, publicRows } from '../players/public-rows.ts';
import { openFormerListing, openListing, withHostsName } from './listings.ts';

const LISTED_FOR_MS = 24 * 60 * 60 * 1000;
/** Marks the places in a former lobby, and sorts them after all others. */
const FORMER = '~';

const getLobby: GameLambda = (served) =>
  handle(getLobbyAction(served), (call) => {
    const { game } = served;
    const formerList = formerLobbyOf(game);
    const list = lobbyOf(game.name);
    const rows: Rows<Listing> = async function* (after, count) {
      const isInFormer = after?.startsWith(FORMER);
      const recent = rankedRows<StoredListing>(call, list, descending(call.now - LISTED_FOR_MS));
      for await (const { place, item } of isInFormer ? [] : recent(after, count)) {
        yield { place, item: item && openListing(item, call.caller.id) };
      }
      if (!formerList) return;
      // These were listed with no time limit, and keep their place until they are joined or withdrawn.
      const former = rankedRows<Listing>(call, formerList);
      for await (const { place, item } of former(isInFormer ? after?.slice(1) : undefined, count)) {
        yield {
          place: FORMER + place,
          item: item && openFormerListing(game, item, call.caller.id),
        };
      }
    };
    return takePage(
      call,
      formerList ?? list,
      publicRows<Listing>(call, rows, { ...BY_HOST, named: withHostsName }),
    );
  });

export default getLobby;
