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
import { nextDeadline, sendWakeUp, type WakeUp } from './timers.ts';

/** Names the pending wake-up, so that a duplicate does not start a second chain of them. */
type Timer = Key & Pick<WakeUp, 'at' | 'sender'>;

export async function wakeUp(
  invocation: Invocation,
  hosted: HostedGame,
  message: WakeUp,
): Promise<void> {
  const { table, nonce } = invocation;
  const target = { hosted, id: message.match };
  const key = keyOf('timer', hosted.game.name, target.id);
  const timer = await table.get<Timer>(key);
  if (timer && isSuperseded(message, timer)) return;
  const store = new MatchStore(invocation, hosted.game.name, target.id);
  if (message.after && !(await store.awaitWrite(message.after))) return;

  const latest = await store.findLatest();
  const at =
    latest && nextDeadline(target, await timeOutLateSeats(invocation, target, latest.match));
  if (at === undefined) {
    if (timer) await table.write(remove(key));
    return;
  }
  await sendWakeUp(invocation, target, at);
  // If this is refused, either a twin has won and our message will be dropped, or it will be heeded.
  await table.tryWrite(
    put<Timer>({ ...key, at, sender: nonce }, ifUnchanged('sender', timer?.sender)),
  );
}

function isSuperseded(message: WakeUp, timer: Timer): boolean {
  return timer.at > message.at || (timer.at === message.at && timer.sender !== message.sender);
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
