// What the functions in a project's `hooks` file are called with.
import type { Team } from './game.ts';
import type { MatchOutcome } from './match.ts';
import type { ShownSeat } from './present.ts';

export const HOOK_NAMES = ['onTurn', 'onFinish'] as const;

export type HookName = (typeof HOOK_NAMES)[number];

interface HookEvent {
  /** The same whenever this event is delivered again, and no other event's. */
  id: string;
  /** The game's name. */
  game: string;
  /** The match's id. */
  match: string;
}

/**
 * A player's turn has begun, in a match between people.
 *
 * @example
 * export const onTurn = ({ id, player }: TurnEvent) => sendMail(player, { once: id });
 */
export interface TurnEvent extends HookEvent {
  /** The player's id. */
  player: string;
  /** ISO 8601, or null if the match is not timed. */
  deadline: string | null;
}

/**
 * A match that had begun is over.
 *
 * @example
 * export const onFinish = ({ id, seats, outcome }: FinishEvent) => reward(id, seats, outcome.winners);
 */
export interface FinishEvent extends HookEvent {
  seats: ShownSeat[];
  /** By seat, if the game has teams. */
  teams?: readonly Team[] | undefined;
  outcome: MatchOutcome;
  /** Its player chose the seed or took a move back, and so could foresee the dice. */
  practice: boolean;
  /** The queue made it, and it counts: it is not void, and not all who lost were idle. */
  rated: boolean;
}

export interface Hooks {
  onTurn?: ((event: TurnEvent) => unknown) | undefined;
  onFinish?: ((event: FinishEvent) => unknown) | undefined;
}
