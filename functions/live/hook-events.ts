// The calls of a project's hooks that a version causes. Each is a message of its own.
import { Clock } from '../../core/engine/clock.ts';
import type { FinishEvent, HookName, TurnEvent } from '../../core/engine/hooks.ts';
import { isBetweenPeople, type Revision } from '../../core/engine/match.ts';
import { showSeats } from '../../core/engine/present.ts';
import { outcomeOf, seatsToAct, teamsOf } from '../../core/engine/progress.ts';
import { isCounted } from '../../core/engine/rating.ts';
import type { MatchRef } from '../matches/served-game.ts';
import type { PendingWrite } from '../matches/pending-write.ts';
import type { Invocation } from '../platform/invocation.ts';
import { idFrom, sha256 } from '../platform/keys.ts';
import { hookQueue } from '../platform/queue-names.ts';
import { isoTimeOrNull } from '../platform/response.ts';

export type HookMessage = (TurnEvent | FinishEvent) & { after: PendingWrite };

const EVENTS_OF: Record<
  HookName,
  (target: MatchRef, revision: Revision) => (TurnEvent | FinishEvent)[]
> = {
  onTurn: turnsBegunIn,
  onFinish: finishIn,
};

export async function queueHooks(
  { runtime }: Invocation,
  target: MatchRef,
  revision: Revision,
  pending: () => PendingWrite,
): Promise<void> {
  const sending = runtime.hookNames.flatMap((hook) =>
    EVENTS_OF[hook](target, revision).map((event) =>
      runtime.queues.send(hookQueue(hook), { ...event, after: pending() } satisfies HookMessage),
    ),
  );
  await Promise.all(sending);
}

function turnsBegunIn(target: MatchRef, revision: Revision): TurnEvent[] {
  const { change, match } = revision;
  if (!change.newTurns || !isBetweenPeople(match)) return [];
  return seatsToAct(match).flatMap((seat) => {
    const player = match.seats[seat]?.player;
    if (!player || !change.newTurns?.includes(seat)) return [];
    const deadline = isoTimeOrNull(Clock.of(match).deadlineFor(seat));
    return [{ ...headOf(target, revision, seat), player, deadline }];
  });
}

function finishIn(target: MatchRef, revision: Revision): FinishEvent[] {
  const { match } = revision;
  const outcome = match.stage.kind === 'started' && outcomeOf(match);
  if (!outcome) return [];
  const { practice } = match;
  const rated = isCounted(match);
  const seating = { seats: showSeats(match), teams: teamsOf(match) };
  return [{ ...headOf(target, revision, 'finish'), ...seating, outcome, practice, rated }];
}

function headOf(
  { served: { game }, id }: MatchRef,
  { change }: Revision,
  subject: number | string,
): Pick<TurnEvent, 'id' | 'game' | 'match'> {
  const digest = sha256(JSON.stringify([game.name, id, change.version, subject]));
  return { id: idFrom(digest), game: game.name, match: id };
}
