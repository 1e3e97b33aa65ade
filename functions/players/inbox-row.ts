// A move writes no row, so an unfinished match's row is made from its latest version.
import type { MatchRow } from '../../api/match-shapes.ts';
import { Clock } from '../../core/engine/clock.ts';
import { playersOf, seatsOf } from '../../core/engine/match.ts';
import { seatsToAct, viewerOf } from '../../core/engine/progress.ts';
import { checkClock } from '../live/timers.ts';
import type { MatchRef } from '../matches/served-game.ts';
import { summaryOf } from '../matches/list-writes.ts';
import type { StoredRevision } from '../matches/store.ts';
import type { Call } from '../platform/handler.ts';
import { isoTimeOrNull } from '../platform/response.ts';

/** Undefined if the caller has gone from the match since its row was read. */
export async function inboxRow(
  call: Call,
  target: MatchRef,
  { change, match }: StoredRevision,
): Promise<MatchRow | undefined> {
  const player = call.caller.id;
  if (!playersOf(match).includes(player)) return undefined;
  const summary = summaryOf(target.served, target.id, { change, match });
  if (summary.status === 'finished') return summary;
  await checkClock(call, target, { change, match });
  return {
    ...summary,
    version: change.version,
    toAct: [...seatsToAct(match)],
    yourSeats: seatsOf(match, player),
    deadline: isoTimeOrNull(Clock.of(match).deadlineFor(viewerOf(match, player))),
  };
}
