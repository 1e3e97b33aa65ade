// What a test is given of a match in memory. `TestMatch` says what each member does.
import { seatToMoveFor } from '../engine/commands.ts';
import { copyOf } from '../engine/copy.ts';
import type { Seat, Viewer } from '../engine/game.ts';
import { hasNothingToLeave } from '../engine/leave.ts';
import type { Command, OfferType } from '../engine/match.ts';
import { showOffer } from '../engine/present.ts';
import { outcomeOf, seatsToAct } from '../engine/progress.ts';
import { RuleError } from '../engine/rule-error.ts';
import { legalMovesOf, showEvents, viewOf } from '../engine/sight.ts';
import type { MemoryMatch } from './memory-match.ts';

/** `play` makes each command itself, so that an async one rejects where a command is refused. */
export function handleOn(
  match: MemoryMatch,
  play: (commandOf: () => Command | undefined) => unknown,
): object {
  const { game } = match;
  const playerAt = (seat: Seat): string => {
    const holder = match.latest.match.seats[seat];
    const player = holder?.player ?? holder?.leftBy;
    if (player === undefined) throw new RuleError('forbidden', `No person holds seat ${seat}.`);
    return player;
  };
  return {
    get state() {
      return match.state;
    },
    get toAct() {
      return seatsToAct(match.latest.match);
    },
    get outcome() {
      return outcomeOf(match.latest.match);
    },
    get timeLeft() {
      return match.timeLeft;
    },
    get offer() {
      return showOffer(match.latest.match);
    },
    makeOffer: (seat: Seat, offer: OfferType) => play(() => ({ type: 'offer', seat, offer })),
    declineOffer: (seat: Seat) => play(() => ({ type: 'decline-offer', seat })),
    wait: (seconds: number) => {
      match.wait(seconds);
      return play(() => undefined);
    },
    move: (seat: Seat, move: unknown) =>
      play(() => {
        seatToMoveFor(match.latest.match, playerAt(seat));
        return match.moveCommand(seat, move);
      }),
    leave: (seat: Seat) =>
      play(() => {
        const player = playerAt(seat);
        return hasNothingToLeave(match.latest.match, player)
          ? undefined
          : { type: 'leave', player };
      }),
    timeOut: (seat: Seat) => play(() => ({ type: 'timeout', seat })),
    view: (viewer: Viewer) => copyOf(viewOf(game, match.latest.match, viewer)),
    legalMoves: (seat: Seat) => copyOf(legalMovesOf(game, match.latest.match, seat, match.now)),
    events: (viewer: Viewer, language?: string) =>
      copyOf(match.history.flatMap((revision) => showEvents(game, revision, viewer, language))),
    replay: () => match.replay(),
  };
}
