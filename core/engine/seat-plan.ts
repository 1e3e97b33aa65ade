import { GameError } from './game-error.ts';
import type { Admission, BotLevel, SeatHolder } from './match.ts';
import { invalidInput, type Fault, type RuleError } from './rule-error.ts';
import { hasBot, type Rules } from './rules.ts';
import { withBots } from './seating.ts';
import { counted } from './text.ts';

export interface SeatingRequest {
  /** How many seats to fill. By default, the game's most. */
  seats?: number | undefined;
  /** How many of them go to bots. */
  bots?: number | undefined;
  /** For a game with `imagine`. By default its own `bot` plays, or else `medium`. */
  botLevel?: BotLevel | undefined;
  /** The caller holds all the other seats. */
  hotseat?: boolean | undefined;
  /** Shows the match in the lobby. */
  listed?: boolean | undefined;
  /** The ids of the only players who may join. */
  invited?: string[] | undefined;
}

export interface SeatPlan {
  /** The host's come first, and then the bots'. */
  seats: SeatHolder[];
  /** Undefined if no seat is left free. */
  admission: Admission | undefined;
}

/** Throws `invalidInput` for a request that contradicts itself or the game. */
export function planSeats(game: Rules, host: SeatHolder, request: SeatingRequest): SeatPlan {
  const { seats: seatCount = game.seats.max, bots = 0, hotseat, listed = false, invited } = request;
  assertHasLevel(game, request.botLevel);
  const ownCount = hotseat ? seatCount - bots : 1;
  const isFull = ownCount + bots >= seatCount;
  const { min, max } = game.seats;
  const noFreeSeat = 'Needs a free seat for another player, and this match has none.';
  const faults: (Fault | false)[] = [
    (seatCount < min || seatCount > max) && { path: 'seats', message: `Must be ${min} to ${max}.` },
    bots > 0 && !hasBot(game) && { path: 'bots', message: 'This game has no bot.' },
    bots >= seatCount && {
      path: 'bots',
      message: `Must leave you one of the ${counted(seatCount, 'seat')}.`,
    },
    isFull && listed && { path: 'listed', message: noFreeSeat },
    isFull && invited !== undefined && { path: 'invited', message: noFreeSeat },
  ];
  if (faults.some(Boolean)) throw invalidInput(faults.filter((fault) => fault !== false));
  return {
    seats: withBots(Array<SeatHolder>(ownCount).fill(host), bots),
    admission: isFull
      ? undefined
      : { seatCount, listed, invited: invited && [...new Set(invited)] },
  };
}

export function assertHasLevel({ imagine }: Rules, level: BotLevel | undefined): void {
  if (level === undefined || imagine) return;
  throw invalidInput([{ path: 'botLevel', message: 'This game has no bots that search.' }]);
}

/** For a match that is over at once, whose rivals are not asked. */
export function seatRivals(game: Rules, host: SeatHolder, rivals: readonly SeatHolder[]): SeatPlan {
  const seats = [host, ...rivals];
  if (seats.length >= game.seats.min && seats.length <= game.seats.max)
    return { seats, admission: undefined };
  throw new GameError(
    game.name,
    `its metagame has challenged ${counted(rivals.length, 'player')}, which its \`seats\` do not allow.`,
  );
}

export function seedRefused(): RuleError {
  const message = 'You cannot choose the seed where another player is at stake; leave it out.';
  return invalidInput([{ path: 'seed', message }]);
}
