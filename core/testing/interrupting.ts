// What a trial does between the moves in turn: moves out of turn, offers, and emptying a bank.
import type { Dice } from '../engine/dice.ts';
import type { Seat } from '../engine/game.ts';
import { interruptionsOf, MAX_INTERRUPTIONS } from '../engine/interruptions.ts';
import { without } from '../engine/lists.ts';
import type { Command } from '../engine/match.ts';
import { offersOpenTo } from '../engine/offers.ts';
import { outcomeOf, seatsToAct } from '../engine/progress.ts';
import { RuleError } from '../engine/rule-error.ts';
import { legalMovesOf } from '../engine/sight.ts';
import { savedAndLoaded, type MemoryMatch } from './memory-match.ts';
import { attempt, checkAccepted, someOf } from './move-laws.ts';

/** One version in this many is such a command, if the game has it. Those that end a match are rarer. */
const ODDS = { outOfTurn: 8, undo: 20, draw: 100, emptyBank: 200 };

/** The moves that are listed for a seat that is not to act must be accepted too. */
export function checkOutOfTurn(match: MemoryMatch, dice: Dice): void {
  if (!match.game.outOfTurn) return;
  for (const seat of without(peopleIn(match), seatsToAct(match.latest.match))) {
    for (const move of someOf(listedFor(match, seat), dice)) checkAccepted(match, seat, move);
  }
}

export function someInterruption(match: MemoryMatch, dice: Dice): Command | undefined {
  const { game, latest } = match;
  const { offer, clock } = latest.match;
  const happens = (odds: number): boolean => dice.integer(1, odds) === 1;
  if (clock?.bank && happens(ODDS.emptyBank)) {
    return { type: 'timeout', seat: dice.pick(seatsToAct(latest.match)) };
  }
  // One is left for the move that checks whether a listed one is accepted.
  const seats = peopleIn(match).filter(
    (seat) => interruptionsOf(latest.match, seat) < MAX_INTERRUPTIONS - 1,
  );
  const offers = seats.flatMap((seat) =>
    offersOpenTo(game, latest.match, seat).map((type) => ({ seat, offer: type })),
  );
  if (offers.length > 0) {
    const chosen = dice.pick(offers);
    if (offer && happens(4)) return { type: 'decline-offer', seat: chosen.seat };
    if (offer ? !happens(4) : happens(ODDS[chosen.offer])) return { type: 'offer', ...chosen };
  }
  if (!game.outOfTurn || seats.length === 0 || !happens(ODDS.outOfTurn)) return undefined;
  return harmlessMoveOf(match, dice.pick(seats), dice);
}

/** A move out of turn that does not end the match. */
function harmlessMoveOf(match: MemoryMatch, seat: Seat, dice: Dice): Command | undefined {
  const moves = listedFor(match, seat).filter((move) =>
    match.game.outOfTurn?.(match.state, seat, move),
  );
  if (moves.length === 0) return undefined;
  const move = dice.pick(moves);
  const after = attempt(match, seat, move);
  const isHarmless = !(after instanceof RuleError) && !outcomeOf(after.match);
  return isHarmless ? match.moveCommand(seat, savedAndLoaded(move)) : undefined;
}

function listedFor({ game, latest, now }: MemoryMatch, seat: Seat): readonly unknown[] {
  return legalMovesOf(game, latest.match, seat, now);
}

function peopleIn({ latest: { match } }: MemoryMatch): Seat[] {
  return match.seats.flatMap(({ player, leftBy }, seat) => (player && !leftBy ? [seat] : []));
}
