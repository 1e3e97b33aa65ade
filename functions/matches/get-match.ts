import { getMatchAction } from '../../api/match-actions.ts';
import { Problem } from '../../api/problem.ts';
import { checkClock } from '../live/timers.ts';
import { handle } from '../platform/handler.ts';
import type { GameLambda } from './hosted-game.ts';
import { assertMayWatch, targetOf } from './reply.ts';
import { MatchStore } from './store.ts';

const getMatch: GameLambda = (hosted) =>
  handle(getMatchAction(hosted), async (call) => {
    const store = new MatchStore(call, hosted.game, call.id);
    const latest = await store.latest();
    assertMayWatch(latest, call.caller.id);
    await checkClock(call, { hosted, id: call.id }, latest);
    const { seat, version } = call.query;
    if (version === undefined)
      return targetOf(call, hosted, { seat, now: call.now }).answer(latest);

    const currentVersion = latest.entry.version;
    if (version > currentVersion) {
      const detail = `There is no version ${version}: the match is at version ${currentVersion}.`;
      throw new Problem('not-found', detail, { currentVersion });
    }
    const revision = version === currentVersion ? latest : await store.at(version);
    return targetOf(call, hosted, { seat }).answer(revision);
  });

export default getMatch;
