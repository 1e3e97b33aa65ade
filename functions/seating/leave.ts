import { leaveAction } from '../../api/seating-actions.ts';
import { hasNothingToLeave, noSeat } from '../../core/engine/leave.ts';
import { playersOf } from '../../core/engine/match.ts';
import { matchStarted } from '../../core/engine/seating.ts';
import { commitOnce } from '../matches/commit-once.ts';
import { startMemoryWatch } from '../matches/memory-watch.ts';
import type { GameLambda } from '../matches/served-game.ts';
import { versionAfterLeave } from '../matches/next-version.ts';
import { targetOf } from '../matches/reply.ts';
import { handle } from '../platform/handler.ts';
import { findDeparture } from './departures.ts';

const leave: GameLambda = (served) => {
  startMemoryWatch();
  return handle(leaveAction(served), (call) =>
    commitOnce(call, targetOf(call, served), async (latest, store) => {
      const { match } = latest;
      const player = call.caller.id;
      if (!playersOf(match).includes(player)) {
        const departure = await findDeparture(call.table, store, player);
        if (!departure) throw noSeat();
        return { revision: departure };
      }
      if (call.body.ifWaiting && match.stage.kind === 'started') throw matchStarted();
      if (hasNothingToLeave(match, player)) return { revision: latest };
      return { revision: await versionAfterLeave(call, store, latest, player) };
    }),
  );
};

export default leave;
