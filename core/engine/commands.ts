// Every change to a match is a command. Live play and replays both run them through here.
//
//   const opened = openMatch(game, { input, seats, seed, practice: false, now });
//   const moved = runCommand(game, opened, { type: 'move', seat: 0, move }, now);
import { DICE_VERSION } from './dice.ts';
import { stageWith } from './facts.ts';
import { rulesAt } from './find-rules.ts';
import type { Seat } from './game.ts';
import { isSameJson } from './json.ts';
import { leave, noSeat } from './leave.ts';
import {
  movesOf,
  needsRules,
  type Admission,
  type BotLevel,
  type Command,
  type Match,
  type PlayedMove,
  type Revision,
  type SeatHolder,
  type Started,
  type Waiting,
} from './match.ts';
import { declineOffer, offer } from './offers.ts';
import { VOID } from './outcome.ts';
import { assertPlayable } from './playable.ts';
import { matchFinished, outcomeOf, viewerOf } from './progress.ts';
import { RuleError } from './rule-error.ts';
import { assertPlainJson } from './rule-results.ts';
import type { Rules } from './rules.ts';
import { begin, decline, join, kick, startIfFull } from './seating.ts';
import { addMove, playMove } from './steps.ts';
import { addBotMoves } from './strategies.ts';
import type { TimeControl } from './time-control.ts';
import { addTimeoutMoves, assertNoBankIsEmpty, extend, timeOut } from './timeout.ts';
import { endWith, withNewTurns } from './turns.ts';

export interface Opening {
  input: unknown;
  seats: readonly SeatHolder[];
  /** Without it, the match begins with these seats. */
  admission?: Admission | undefined;
  seed: string;
  practice: boolean;
  private?: boolean | undefined;
  clock?: TimeControl | undefined;
  rated?: boolean | undefined;
  botLevel?: BotLevel | undefined;
  now: number;
}

export function openMatch(game: Rules, opening: Opening): Revision {
  return completed(game, () => firstRevision(game, opening));
}

/**
 * The next version: the command, and whatever the game does in answer. Throws a RuleError to refuse,
 * and a GameError if the rules fail. `earlier` is the version that an undo would go back to.
 */
export function runCommand(
  game: Rules,
  latest: Revision,
  command: Command,
  now: number,
  earlier?: Revision,
): Revision {
  // A request that lost a race may have begun before the one that won it.
  const at = Math.max(now, latest.change.at);
  if (!needsRules(command)) return applyCommand(game, latest, command, at);
  const rules = rulesAt(game, latest.match);
  return completed(rules, () => applyCommand(rules, latest, command, at, earlier));
}

/** Adds the move that came with a start to version 0, before that is stored. */
export function addFirstMove(game: Rules, opened: Revision, played: PlayedMove): Revision {
  return completed(game, () => addMove(game, opened, played));
}

/** Whether the rules, which may have changed, still say of a running match what it has stored. */
export function agreesWithRules(game: Rules, latest: Revision): boolean {
  const { stage } = latest.match;
  if (stage.kind !== 'started' || stage.outcome) return true;
  const rules = rulesAt(game, latest.match);
  const factsIn = ({ toAct, out, window, teams, outcome, phase }: Started): unknown[] => [
    toAct,
    out,
    window,
    teams,
    outcome,
    phase?.name,
  ];
  const asked = rules.timed(() => stageWith(rules, latest, stage.state));
  return isSameJson(factsIn(stage), factsIn(asked));
}

function completed(rules: Rules, begun: () => Revision): Revision {
  return rules.timed(() => {
    const revision = addBotMoves(rules, addTimeoutMoves(rules, begun()));
    assertPlainJson(rules.name, inputsOf(revision));
    assertPlayable(rules, revision);
    return revision;
  });
}

/** What a version holds that came from the game's schemas. */
function inputsOf({ change }: Revision): object {
  const { command } = change;
  return {
    moves: movesOf(change),
    setup: command.type === 'start' ? command.input : undefined,
    entry: command.type === 'join' ? command.entry : undefined,
  };
}

export function firstRevision(rules: Rules, opening: Opening): Revision {
  const { input, seats, admission = { seatCount: seats.length }, seed, practice, now } = opening;
  const stage: Waiting = { kind: 'waiting', input, ...admission };
  const match: Match = {
    rulesVersion: rules.rulesVersion,
    createdAt: now,
    practice,
    seats,
    dice: { version: DICE_VERSION, seed, position: 0 },
    stage,
    ...(opening.private && { private: true }),
    ...(opening.rated && { rated: true, unmoved: [...seats.keys()] }),
    ...(opening.botLevel && { botLevel: opening.botLevel }),
    ...(opening.clock && { clock: opening.clock }),
    ...(rules.rulesDigest && { rulesDigest: rules.rulesDigest }),
  };
  const change = { version: 0, at: now, command: { type: 'start', input }, events: [] } as const;
  return startIfFull(rules, { change, match }, stage);
}

/** The command alone, without the moves that the game picks in answer. */
export function applyCommand(
  rules: Rules,
  { change: { version, sameAs = version, madeBy }, match }: Revision,
  command: Command,
  at: number,
  earlier?: Revision,
): Revision {
  const change = { version: version + 1, at, command, events: [] };
  const revision = { change, match };
  switch (command.type) {
    case 'move':
      assertNoBankIsEmpty(revision);
      return playMove(rules, revision, command, sameAs);
    case 'offer':
      assertNoBankIsEmpty(revision);
      return offer(rules, revision, command, { sameAs, earlier });
    case 'decline-offer':
      assertNoBankIsEmpty(revision);
      return declineOffer(revision, command.seat, sameAs);
    case 'join':
      return join(rules, revision, command);
    case 'leave':
      return leave(rules, revision, command.player);
    case 'kick':
      return kick(rules, revision, command.player, command.guest);
    case 'decline':
      return decline(revision, command.player);
    case 'begin':
      return begin(rules, revision, command);
    case 'timeout':
      return timeOut(rules, revision, command);
    case 'extend':
      return extend({ change: { ...change, sameAs }, match }, command, {
        isFixed: madeBy !== undefined,
      });
    case 'realign':
      return realign(rules, { change: { ...change, sameAs }, match });
    case 'void':
      return makeVoid(revision);
  }
}

/** Does nothing to a match that is over, as it may be in a replay that uses the changed rules throughout. */
function realign(rules: Rules, revision: Revision): Revision {
  const { change, match } = revision;
  if (match.stage.kind !== 'started' || match.stage.outcome) return revision;
  const stage = stageWith(rules, revision, match.stage.state);
  return withNewTurns(match, { change, match: { ...match, stage } });
}

function makeVoid({ change, match }: Revision): Revision {
  if (outcomeOf(match)) throw matchFinished();
  if (match.stage.kind === 'started') return endWith({ change, match }, VOID);
  return { change, match: { ...match, stage: { kind: 'withdrawn', isVoid: true } } };
}

export function seatToMoveFor(match: Match, player: string, named?: Seat): Seat {
  if (match.seats.some(({ leftBy }) => leftBy === player)) {
    throw outcomeOf(match)
      ? matchFinished()
      : new RuleError('forbidden', 'You have left this match.');
  }
  const seat = viewerOf(match, player, named);
  if (seat === null) throw noSeat();
  return seat;
}

/** The keys of the data that a move must be given as `fixed`. */
export function neededFor(game: Rules, match: Match, move: unknown): readonly string[] {
  if (match.stage.kind !== 'started') return [];
  return rulesAt(game, match).needs?.(match.stage.state, move) ?? [];
}
