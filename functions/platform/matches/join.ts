import type * as z from 'zod/mini';
import type { Action } from '../../../api/action.ts';
import type { LanguageQuery } from '../../../api/match-actions.ts';
import type { GameTypes } from '../../../core/engine/game.ts';
import { assertMayJoin, joinMatch } from '../../../core/engine/lifecycle.ts';
import { seatsOf, type Revision } from '../../../core/engine/match.ts';
import { fingerprintOf } from '../create-once.ts';
import { handle, type Call, type Lambda } from '../handler.ts';
import { retrying } from '../retrying.ts';
import { replyWith, type HostedGame, type MatchReplyOf } from './hosted-game.ts';
import { MatchStore } from './store.ts';

export function handleJoin<T extends GameTypes, Body>(
  action: Action<string, MatchReplyOf<T>, z.ZodMiniType<Body>, LanguageQuery>,
  hosted: HostedGame<T>,
  loadEntrant: (call: Call<Body>) => T['entrant'] | Promise<T['entrant']>,
): Lambda {
  const { game } = hosted;

  async function joinOrRecall(call: Call<Body>): Promise<Revision<T>> {
    const store = new MatchStore(call, game);
    const previous = await store.latest();
    const first = await findJoin(call, store, previous);
    if (first) return first;

    const { id: player, name } = call.caller;
    assertMayJoin(previous.match, player);
    const entrant = await loadEntrant(call);
    const revision = joinMatch(game, previous, { player, name, entrant, now: call.now });
    const change = { previous, revision };
    const writes = (await hosted.writesFor?.(change, call.id, call.table)) ?? [];
    await store.append(change, writes, fingerprintOf(call));
    return revision;
  }

  return handle(action, async (call) =>
    replyWith(call, game, call.id, await retrying(call, () => joinOrRecall(call))),
  );
}

/** Joins come before all moves, one a version, so the join of seat N is at version N or before. */
async function findJoin<T extends GameTypes>(
  call: Call,
  store: MatchStore<T>,
  { match }: Revision<T>,
): Promise<Revision<T> | undefined> {
  const [seat = 0] = seatsOf(match, call.caller.id);
  for (let version = seat; version > 0; version--) {
    const stored = await store.at(version);
    if (stored?.entry.joined?.seat !== seat) continue;
    return stored.fingerprint === fingerprintOf(call) ? stored : undefined;
  }
  return undefined;
}
