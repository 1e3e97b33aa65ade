// What an author writes in `metagame.ts`, and the types that follow from it.
import type * as z from 'zod/mini';
import type { Dice } from '../engine/dice.ts';
import type { BalanceOf, SchemaOf, StateOf } from '../engine/game-types.ts';
import type { AnyGame, Schema } from '../engine/game.ts';
import type { Match, MatchOutcome } from '../engine/match.ts';
import type { Awaitable, MetagameAction } from './action.ts';
import type { Collection } from './collections.ts';
import type { Db, MatchRecord, Player, ReadDb } from './db.ts';

/** What a part is told of the match for which it loads, whose release may be an earlier one. */
interface LoadContext<Balance> {
  db: ReadDb;
  rulesVersion: number;
  /** The game's `balance`, as it is in that release. */
  balance: Balance;
}

export interface EntryContext<Balance = unknown> extends LoadContext<Balance> {
  /** Who sent it. */
  player: Player;
  now: number;
}

/**
 * What a setup's `load` is given.
 *
 * @example
 * const load = (sent: Sent, { db, player }: SetupContext) => db.get(profiles, player.id);
 */
export interface SetupContext<Balance = unknown> extends Omit<EntryContext<Balance>, 'db'> {
  db: Db;
  dice: Dice;
  /** The host has chosen the seed. */
  practice: boolean;
  /** In an `instant` game, gives the next seat to this player without asking them. */
  challenge: (player: Player) => void;
}

interface RefundContext {
  /** It reaches the host's records. */
  db: Db;
  /** The host. */
  player: Player;
  /** When the match was withdrawn. */
  now: number;
}

/**
 * What `settle` is given beside the match.
 *
 * @example
 * const settle = (match: EndedMatch, { db }: SettleContext) => db.count(played, 'matches');
 */
export interface SettleContext {
  /** It reaches the records of those who played. */
  db: Db;
  dice: Dice;
  /** When the match ended. */
  now: number;
}

/**
 * A match as `settle` is given it.
 *
 * @example
 * const isPaid = ({ rated, outcome }: EndedMatch) => rated && outcome.winners.length > 0;
 */
export interface EndedMatch<State = unknown, Balance = unknown> extends MatchRecord<
  State,
  Balance
> {
  outcome: MatchOutcome;
  state: State;
}

export interface SeatContext<Entry> {
  name: string;
  bot: boolean;
  /** The entries of the seats before this one. */
  earlier: readonly Entry[];
}

type Loaded<G extends AnyGame, Name extends string> = AnyGame extends G
  ? unknown
  : z.output<SchemaOf<G, Name>>;

export interface MetagameParts<G extends AnyGame, Actions, Entry, Setup> {
  /** Every kind of record, and every ledger, set of counters and set of pages, that it uses. */
  records?: readonly Collection[];
  /** By the name of the client's method. */
  actions?: Actions;
  /** What a player sends, and how it becomes the rules' entry. */
  entry?: {
    schema: Entry;
    load: (
      sent: z.output<Entry>,
      context: EntryContext<BalanceOf<G>>,
    ) => Awaitable<Loaded<G, 'entry'>>;
    /** Adjusts an entry once its seat is known, for instance to keep two names apart. */
    atSeat?: (
      entry: Loaded<G, 'entry'>,
      seat: SeatContext<Loaded<G, 'entry'>>,
    ) => Loaded<G, 'entry'>;
  };
  /** What a host sends, and how it becomes the rules' setup. The queue does not use it. */
  setup?: {
    schema: Setup;
    load: (
      sent: z.output<Setup>,
      context: SetupContext<BalanceOf<G>>,
    ) => Awaitable<Loaded<G, 'setup'>>;
    /** Gives back what `load` took. It takes effect once, if the match ends before it has begun. */
    refund?: (setup: Loaded<G, 'setup'>, context: RefundContext) => Awaitable<void>;
  };
  /** Loads the data for one of the keys that the game's `needs` gives. It must never change. */
  fixed?: (key: string, context: LoadContext<BalanceOf<G>>) => unknown;
  /** Takes effect once for each match that began and has ended. */
  settle?: (
    match: EndedMatch<AnyGame extends G ? unknown : StateOf<G>, BalanceOf<G>>,
    context: SettleContext,
  ) => Awaitable<void>;
}

/**
 * A game together with what lasts between its matches. `defineMetagame` infers the parameters.
 *
 * @example
 * const metagame = defineMetagame(arena, { records: [profiles], actions: { getProfile } });
 */
export interface Metagame<G extends AnyGame, Actions, Entry, Setup> extends MetagameParts<
  G,
  Actions,
  Entry,
  Setup
> {
  game: G;
}

/**
 * Any metagame at all, for code that holds several.
 *
 * @example
 * const served: (AnyGame | AnyMetagame)[] = [nim, arenaMetagame];
 */
export interface AnyMetagame {
  game: AnyGame;
  records?: readonly Collection[];
}

/** A metagame as the server sees it, with its types erased. */
export interface MetagameRules extends Metagame<
  AnyGame,
  Record<string, MetagameAction>,
  Schema,
  Schema
> {
  /** Changes with its code. The project gives one to every metagame that is not built in. */
  sourceDigest?: string | undefined;
}

export function metagameRulesOf(metagame: AnyMetagame): MetagameRules {
  return metagame;
}

export function isMetagame(given: object): given is AnyMetagame {
  return 'game' in given;
}

/** The game of a game or of a metagame. */
export type GameIn<Given> = Given extends { game: infer G extends AnyGame }
  ? G
  : Extract<Given, AnyGame>;

/** Whether the metagame has code to run for this ended match. */
export function needsSettling(metagame: MetagameRules, { stage }: Match): boolean {
  return (stage.kind === 'withdrawn' ? metagame.setup?.refund : metagame.settle) !== undefined;
}
