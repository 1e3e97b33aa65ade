// What a game's worker does with a wake-up: it times out the late seats, and arms the next one.
import { runCommand } from '../../core/engine/commands.ts';
import type { Match } from '../../core/engine/match.ts';
import { lateSeatsOf } from '../../core/engine/timeout.ts';
import { byTheServer, commit } from '../matches/commit.ts';
import type { HostedGame, MatchRef } from '../matches/hosted-game.ts';
import { MatchStore } from '../matches/store.ts';
import type { Invocation } from '../platform/invocation.ts';
import { keyOf, type Key } from '../platform/keys.ts';
import { ifUnchanged, put, remove } from '../platform/writes.ts';
import {
  nextDeadline,
  sendWakeUp,
  WAKE_UPS_BETWEEN_CHECKS,
  type Chain,
  type WakeUp,
} from './timers.ts';

/** Names the chain that is to go on. Any other, such as a duplicate's, ends at its next check. */
type Timer = Key & Chain;

export async function wakeUp(
  invocation: Invocation,
  hosted: HostedGame,
  { match: id, chain, unchecked, after }: WakeUp,
): Promise<void> {
  const { table, nonce } = invocation;
  const target = { hosted, id };
  const key = keyOf('timer', hosted.game.name, id);
  const timer = unchecked > 0 ? undefined : await table.get<Timer>(key);
  if (timer && isSuperseded(chain, timer)) return;
  const store = new MatchStore(invocation, hosted.game.name, id);
  if (after && !(await store.awaitWrite(after))) return;

  const latest = await store.findLatest();
  const at =
    latest && nextDeadline(target, await timeOutLateSeats(invocation, target, latest.match));
  if (at === undefined) {
    if (timer ?? (await table.get(key))) await table.write(remove(key));
  } else if (unchecked > 0) {
    await sendWakeUp(invocation, target, { at, chain, unchecked: unchecked - 1 });
  } else {
    const renewed = { at, sender: nonce };
    await sendWakeUp(invocation, target, {
      at,
      chain: renewed,
      unchecked: WAKE_UPS_BETWEEN_CHECKS,
    });
    // If this is refused, either a twin has won and our chain will end, or it will be heeded.
    await table.tryWrite(put<Timer>({ ...key, ...renewed }, ifUnchanged('sender', timer?.sender)));
  }
}

function isSuperseded(chain: Chain, timer: Timer): boolean {
  return timer.at > chain.at || (timer.at === chain.at && timer.sender !== chain.sender);
}

/** A version for each seat, as if each had moved. Gives the match as it then stands. */
async function timeOutLateSeats(
  invocation: Invocation,
  target: MatchRef,
  first: Match,
): Promise<Match> {
  const { game } = target.hosted;
  let match = first;
  while (lateSeatsOf(game, match, Date.now()).length > 0) {
    match = await commit(invocation, byTheServer(target), (latest) => {
      const now = Date.now();
      const [seat] = lateSeatsOf(game, latest.match, now);
      return {
        revision:
          seat === undefined ? latest : runCommand(game, latest, { type: 'timeout', seat }, now),
      };
    });
  }
  return match;
}
