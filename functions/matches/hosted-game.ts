// A game as its functions run it. A user's game needs nothing but its rules; a built-in game may
// add `Hosting`, the hooks through which it uses the table. The package does not export them.
import type { ApiExtras, GameApi } from '../../api/game-api.ts';
import type { StartBody } from '../../api/match-actions.ts';
import type { Listing } from '../../api/match-shapes.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import type { Match, Revision, SeatHolder } from '../../core/engine/match.ts';
import { rulesWithin, type Rules } from '../../core/engine/rules.ts';
import type { SeatingRequest } from '../../core/engine/seat-plan.ts';
import type { Call, Lambda } from '../platform/handler.ts';
import type { Invocation } from '../platform/invocation.ts';
import type { Key } from '../platform/keys.ts';
import type { Table } from '../platform/table.ts';
import type { Write } from '../platform/writes.ts';
import type { PlayerItem } from '../players/player-store.ts';
import type { Steps } from '../players/sweep-steps.ts';
import { timeLimitFor } from './time-limit.ts';

/** A start's body, in the terms that all games share. */
export interface Prepared {
  setup: unknown;
  /** By seat, as they were sent. */
  entries?: unknown[];
  seating?: SeatingRequest;
  /** Seats these players at once, in place of the caller. */
  seats?: SeatHolder[];
  /** Writes that depend on what was read here, such as the heroes of a fight. */
  writesFor?: (revision: Revision, id: string) => Write[];
}

export interface Hosting<Setup = unknown, Entry = unknown> extends ApiExtras {
  /** Turns a setup's ids into copies of what they name. It runs again after a conflict. */
  prepare?: (
    body: StartBody<Setup, Entry>,
    call: Call,
    game: Rules,
  ) => Prepared | Promise<Prepared>;
  /** The form of a start's body by which a repeat is known. */
  canonicalBody?: (body: StartBody<Setup, Entry>) => unknown;
  /** What a caller who chose the seed could cheat someone of, in every match. */
  seedWouldRisk?: string;
  /** Turns an entry's ids into copies, for a seat of this name. */
  loadEntry?: (entry: Entry, seatName: string, call: Call, rules: Rules) => Promise<unknown>;
  /** Gives a loaded entry the name that it bears in a match, after the entries of the earlier seats. */
  nameEntry?: (entry: unknown, holder: SeatHolder, earlier: readonly unknown[]) => unknown;
  /** Loads one piece of the data that the game's `needs` names. */
  loadFixed?: (key: string, table: Table, rules: Rules) => Promise<unknown>;
  /** Further conditional writes that a new version causes. If one fails, all is planned again. */
  writesFor?: (revision: Revision, id: string, table: Table) => Promise<Write[]>;
  /** The key of the ranked item, if any, that a finished match may have made for a player. */
  rankedKeyOf?: (match: Match, player: string) => Key | undefined;
  /** Brings what a player has in this game into line with their being blocked, let in or deleted. */
  sweep?: (invocation: Invocation, player: PlayerItem, after: string | undefined) => Steps;
  /** What its players' lists call a match. It may say only what a spectator could learn. */
  titleOf?: (match: Match, game: Rules) => string | undefined;
  /** The values of `listingShape`, from a waiting match's input. */
  listingFields?: (input: unknown) => object;
  /** The list in which format 1 kept the lobby, and how to read a row of it. */
  formerLobby?: { list: string; upgrade: (row: Listing) => Listing };
}

export interface HostedGame extends Hosting, GameApi {}

export interface MatchRef {
  hosted: HostedGame;
  id: string;
}

/** What the file of an action that any game can have exports. */
export type GameLambda = (hosted: HostedGame) => Lambda;

export function host(game: AnyGame, hosting: Hosting<never, never> = {}): HostedGame {
  return { ...(hosting as Hosting), game: rulesWithin(game, timeLimitFor(game.name)) };
}
