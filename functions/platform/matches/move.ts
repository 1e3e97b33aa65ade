import { isDeepStrictEqual } from 'node:util';
import type * as z from 'zod/mini';
import type { Action } from '../../../api/action.ts';
import type { LanguageQuery, MoveBody } from '../../../api/match-actions.ts';
import { Problem } from '../../../api/problem.ts';
import type { GameTypes } from '../../../core/engine/game.ts';
import { playMove, seatToMoveFor } from '../../../core/engine/lifecycle.ts';
import type { Revision } from '../../../core/engine/match.ts';
import { handle, type Call, type Lambda } from '../handler.ts';
import { retrying } from '../retrying.ts';
import { moveRequestFor, replyWith, type HostedGame, type MatchReplyOf } from './hosted-game.ts';
import { MatchStore } from './store.ts';

export function handleMove<T extends GameTypes>(
  action: Action<string, MatchReplyOf<T>, z.ZodMiniType<MoveBody<T['move']>>, LanguageQuery>,
  hosted: HostedGame<T>,
): Lambda {
  return handle(action, async (call) => {
    const revision = await retrying(call, () => playOrRecall(call, hosted));
    return replyWith(call, hosted.game, call.id, revision);
  });
}

async function playOrRecall<T extends GameTypes>(
  call: Call<MoveBody<T['move']>>,
  hosted: HostedGame<T>,
): Promise<Revision<T>> {
  const { game } = hosted;
  const { move, version } = call.body;
  const store = new MatchStore(call, game);
  const previous = await store.latest();
  // A stranger is refused as one, whatever version they name.
  seatToMoveFor(game, previous.match, call.caller.id);

  const currentVersion = previous.entry.version;
  if (version !== currentVersion) {
    const following = version < currentVersion ? await store.at(version + 1) : undefined;
    if (following && wasMadeBy(call, following)) return following;
    const detail = `This move was chosen on version ${version}, and the match is at version ${currentVersion}. Read the match and choose again.`;
    throw new Problem('stale-version', detail, { currentVersion });
  }

  const revision = playMove(game, previous, await moveRequestFor(call, hosted, previous, move));
  const change = { previous, revision };
  await store.append(change, (await hosted.writesFor?.(change, call.id, call.table)) ?? []);
  return revision;
}

function wasMadeBy<T extends GameTypes>(
  { caller, body }: Call<MoveBody<T['move']>>,
  { entry, match }: Revision<T>,
): boolean {
  const [first] = entry.moves;
  if (!first || match.seats[first.seat]?.player !== caller.id) return false;
  // Through JSON as the stored move went, which knows no -0.
  return isDeepStrictEqual(first.move, JSON.parse(JSON.stringify(body.move)));
}
