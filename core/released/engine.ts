// The functions of `turnkeep/core`, over the engine's commands.
import * as commands from '../engine/commands.ts';
import { copyOf } from '../engine/copy.ts';
import type { AnyGame } from '../engine/game.ts';
import { memoize } from '../engine/memoize.ts';
import * as present from '../engine/present.ts';
import { rulesOf, type Rules } from '../engine/rules.ts';
import * as verify from '../engine/verify.ts';
import type { Game, GameTypes, Match, Replay, Revision, SeatHolder, ShownMatch } from './types.ts';

/** A game made with `defineGame` has no `schemas.shown`, and needs no adapting. */
const rulesFor = memoize((game: AnyGame): Rules =>
  'shown' in game.schemas ? adapt(game as Game<GameTypes>) : rulesOf(game),
);

/** Such a game lists every seat's moves, and says itself when a match is full. */
function adapt(game: Game<GameTypes>): Rules {
  const { joining, earlierRules = [] } = game;
  const seating: Partial<Rules> = joining
    ? {
        toInput: (input, entrants) => entrants.reduce((so, next) => joining.add(so, next), input),
        fromInput: (setup) => ({ setup, entries: [] }),
        withdrawal: joining.withdrawal,
      }
    : {};
  return {
    allowsOutOfTurn: () => false,
    ...seating,
    ...rulesOf(game),
    isFull: (input) => joining?.isFull(input) ?? true,
    earlierRules: earlierRules.map(rulesFor).flatMap((rules) => [rules, ...rules.earlierRules]),
  };
}

/**
 * Makes version 0 of a match, in which the bots have already played.
 *
 * @example
 * const seats = [{ player: 'ada', name: 'Ada' }];
 * const first = openMatch(duel, { input, seats, seed: 'any', practice: true, now: Date.now() });
 */
export function openMatch<T extends GameTypes>(
  game: Game<T>,
  opening: { input: T['input']; seats: SeatHolder[]; seed: string; practice: boolean; now: number },
): Revision<T> {
  return commands.openMatch(rulesFor(game), { ...opening, admission: {} }) as Revision<T>;
}

/**
 * Seats a player in a match that waits.
 *
 * @example
 * const next = joinMatch(cards, waiting, { player: 'bob', name: 'Bob', entrant, now: Date.now() });
 */
export function joinMatch<T extends GameTypes>(
  game: Game<T>,
  latest: Revision<T>,
  {
    player,
    name,
    entrant,
    now,
  }: { player: string; name: string; entrant: T['entrant']; now: number },
): Revision<T> {
  const command = { type: 'join', player, name, entry: entrant } as const;
  return commands.runCommand(rulesFor(game), latest, command, now) as Revision<T>;
}

/**
 * Plays a move, or throws a `RuleError`. `fixed` is the data for the keys that `neededFor` gave.
 *
 * @example
 * const next = playMove(duel, first, { player: 'ada', move: { type: 'advance', turns: 1 }, now });
 */
export function playMove<T extends GameTypes>(
  game: Game<T>,
  latest: Revision<T>,
  request: { player: string; move: T['move']; now: number; fixed?: readonly T['fixed'][] },
): Revision<T> {
  const { player, move, fixed, now } = request;
  const rules = rulesFor(game);
  const seat = commands.seatToMoveFor(latest.match, player);
  return commands.runCommand(
    rules,
    latest,
    { type: 'move', seat, move, fixed },
    now,
  ) as Revision<T>;
}

/**
 * The keys of the data, such as a room, that `playMove` must be given.
 *
 * @example
 * const fixed = neededFor(dungeon, latest.match, move).map(roomAt);
 */
export function neededFor<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  move: T['move'],
): string[] {
  return commands.neededFor(rulesFor(game), match, move);
}

/**
 * A revision as one player may see it.
 *
 * @example
 * const { view, legalMoves } = showMatch(duel, latest, { player: 'ada', language: 'en', now });
 */
export function showMatch<T extends GameTypes>(
  game: Game<T>,
  revision: Revision<T>,
  audience: { player: string; language: string; now: number },
): ShownMatch<T> {
  return copyOf(present.showMatch(rulesFor(game), revision, audience)) as unknown as ShownMatch<T>;
}

/**
 * Plays a finished match again, and compares. It also takes a game made with `defineGame`.
 *
 * @example
 * const { verified } = verifyReplay(duel, await client.duel.getReplay({ id }));
 */
export function verifyReplay<T extends GameTypes>(
  game: Game<T> | AnyGame,
  replay: Replay,
): verify.Verdict {
  return verify.verifyReplay(rulesFor(game), replay);
}
