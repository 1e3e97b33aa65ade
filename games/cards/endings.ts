import { illegalMove, type Outcome, type Seat } from 'turnkeep';
import { counted } from 'turnkeep/kit';
import { opponentOf, playerAt, step, type CardGame, type CardsStep, type Loss } from './state.ts';

const MS_PER_SECOND = 1000;

export function lose(game: CardGame, seat: Seat, reason: Loss['reason']): CardsStep {
  return step(
    { ...game, loss: { seat, reason } },
    { type: reason, seat },
    { type: 'game-won', seat: opponentOf(seat) },
  );
}

export function outcomeOf(game: CardGame): Outcome | null {
  if (!game.loss) return null;
  const side = opponentOf(game.loss.seat);
  return { reason: game.loss.reason, winner: { side, name: playerAt(game, side).hero.name } };
}

function deadlineOf({ turnSeconds, turnStartedAt }: CardGame): number | null {
  return turnSeconds === null ? null : turnStartedAt + turnSeconds * MS_PER_SECOND;
}

export function mayClaimTimeout(game: CardGame, seat: Seat, now: number): boolean {
  const deadline = deadlineOf(game);
  return deadline !== null && seat !== game.activeSeat && now > deadline;
}

export function claimTimeout(game: CardGame, seat: Seat, now: number): CardsStep {
  if (!mayClaimTimeout(game, seat, now)) throw refusalOfClaim(game, seat, now);
  return lose(game, game.activeSeat, 'timed-out');
}

function refusalOfClaim(game: CardGame, seat: Seat, now: number): Error {
  const deadline = deadlineOf(game);
  if (deadline === null) return illegalMove('no-time-limit', 'Turns in this match have no limit.');
  if (seat === game.activeSeat) {
    return illegalMove('own-turn', 'Only the waiting player may claim a timeout.');
  }
  const seconds = Math.max(1, Math.ceil((deadline - now) / MS_PER_SECOND));
  return illegalMove('time-remains', `Your opponent still has ${counted(seconds, 'second')}.`);
}
