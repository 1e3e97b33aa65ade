// The one boundary between a stored match and what a viewer is given of it.
import { deadlineFor } from './clock.ts';
import { commitmentOf } from './dice.ts';
import type { GameEvent, Seat, Viewer } from './game.ts';
import { partsOf } from './input.ts';
import {
  isBetweenPeople,
  playersOf,
  seatsOf,
  type Match,
  type MatchOutcome,
  type MatchStatus,
  type PlayedMove,
  type Revision,
  type SeatHolder,
} from './match.ts';
import { memoize } from './memoize.ts';
import { namesOf } from './names.ts';
import { freeSeatsOf, isDeserted, outcomeOf, seatsToAct, statusOf, viewerAt } from './progress.ts';
import { rulesAt, type Rules } from './rules.ts';
import { isAdmitted } from './seating.ts';

export type NarratedEvent<Event = GameEvent> = Event & { text?: string | undefined };
export type ShownSeat = Omit<SeatHolder, 'joinedAt'>;

export interface Audience {
  player: string;
  /** One of the player's own, to look from. */
  seat?: Seat | undefined;
  language?: string | undefined;
  now: number;
}

export interface ShownWait {
  /** Null once the match no longer waits. */
  setup: unknown;
  freeSeats: number;
  turnSeconds: number | null;
}

export interface ShownMatch extends ShownWait {
  version: number;
  status: MatchStatus;
  createdAt: number;
  practice: boolean;
  rated: boolean;
  deadline: number | null;
  seats: ShownSeat[];
  yourSeats: Seat[];
  viewer: Viewer;
  toAct: readonly Seat[];
  /** Null until the match has started. */
  view: unknown;
  legalMoves: readonly unknown[];
  events: NarratedEvent[];
  timedOut?: { seat: Seat };
  outcome: MatchOutcome | null;
  dice: { commitment: string; seed: string | null };
}

export interface ShownLogRecord {
  version: number;
  at: number;
  joined?: { player: string; name: string };
  left?: { player: string };
  kicked?: { player: string };
  began?: { bots: number };
  timedOut?: { seat: Seat };
  moves: { seat: Seat; move: unknown }[];
  events: NarratedEvent[];
}

/** Those who may join a private match must be able to see what they would be joining. */
export function mayWatch(match: Match, player: string | undefined): boolean {
  if (!match.private) return true;
  if (player === undefined) return false;
  const { stage } = match;
  return (
    playersOf(match).includes(player) || (stage.kind === 'waiting' && isAdmitted(stage, player))
  );
}

export function showMatch(game: Rules, revision: Revision, audience: Audience): ShownMatch {
  const { match } = revision;
  const { stage, dice } = match;
  const rules = rulesAt(game, match);
  const viewer = viewerAt(game, revision, audience.player, audience.seat);
  const outcome = outcomeOf(game, match);
  const started = stage.kind === 'started';
  return {
    version: revision.entry.version,
    status: statusOf(game, match),
    createdAt: match.createdAt,
    practice: match.practice,
    rated: match.rated ?? false,
    deadline: showDeadline(game, match, viewer),
    seats: showSeats(match),
    ...showWait(rules, match),
    yourSeats: seatsOf(match, audience.player),
    viewer,
    toAct: seatsToAct(game, match),
    view: started ? (rules.view(stage.state, viewer) ?? null) : null,
    legalMoves: viewer === null ? [] : legalMovesOf(rules, match, viewer, audience.now),
    events: showEvents(game, revision, viewer, audience.language),
    ...showTimeout(game, revision, match, viewer),
    outcome,
    dice: {
      commitment: dice.digest?.commitment ?? commitmentOf(dice.seed),
      seed: outcome ? dice.seed : null,
    },
  };
}

export function showDeadline(game: Rules, match: Match, viewer: Viewer): number | null {
  if (match.clock) return deadlineFor(game, match, viewer);
  // Without the server's clock, a game may have a limit of its own, which only a rival can claim.
  const { stage } = match;
  const isClaimable = stage.kind === 'started' && isBetweenPeople(match) && !outcomeOf(game, match);
  return isClaimable ? (rulesAt(game, match).deadline?.(stage.state) ?? null) : null;
}

/** A rival who knew of a timeout would know the seat's secret choice, so it waits for the phase to end. */
function showTimeout(
  game: Rules,
  { entry: { timedOut, left, version } }: Revision,
  latest: Match,
  viewer: Viewer,
): Pick<ShownLogRecord, 'timedOut'> {
  if (!timedOut) return {};
  const phase = latest.stage.kind === 'started' ? latest.stage.phase : undefined;
  const isOpen = phase !== undefined && phase.since < version && !outcomeOf(game, latest);
  return !isOpen || left || viewer === timedOut.seat ? { timedOut } : {};
}

export function showSeats({ seats }: Match): ShownSeat[] {
  return seats.map(({ joinedAt: _version, ...holder }) => holder);
}

/** The setup without the entries, which stay secret. */
export function showWait(rules: Rules, match: Match): ShownWait {
  const { stage } = match;
  const turnSeconds = match.clock?.seconds ?? null;
  if (stage.kind !== 'waiting') return { setup: null, freeSeats: 0, turnSeconds };
  return {
    setup: partsOf(rules, stage.input).setup ?? null,
    freeSeats: freeSeatsOf(rules, match, stage),
    turnSeconds: turnSeconds ?? rules.turnLimit?.(stage.input) ?? null,
  };
}

/** `latest` is the match as it is now, since what has happened since may lift a version's secrecy. */
export function showLogRecord(
  game: Rules,
  revision: Revision,
  { viewer, language, latest }: { viewer: Viewer; language?: string | undefined; latest: Match },
): ShownLogRecord {
  const { match, entry } = revision;
  const { version, at, joined, left, kicked, began } = entry;
  const rules = rulesAt(game, match);
  const isOver = outcomeOf(game, latest) !== null;
  const guest = joined && match.seats[joined.seat];
  return {
    version,
    at,
    ...(guest?.player && { joined: { player: guest.player, name: guest.name } }),
    ...(left && { left }),
    ...(kicked && { kicked }),
    ...(began && { began: { bots: began.bots.length } }),
    ...showTimeout(game, revision, latest, viewer),
    moves: entry.moves.flatMap((played) => showMove(rules, played, viewer, isOver)),
    events: showEvents(game, revision, viewer, language),
  };
}

const narrationsOf = memoize((_revision: Revision) => new Map<string, NarratedEvent[]>());

/** The reply is narrated for the mover and the log for a spectator, which differ only by secrets. */
export function showEvents(
  game: Rules,
  revision: Revision,
  viewer: Viewer,
  language = 'en',
): NarratedEvent[] {
  const rules = rulesAt(game, revision.match);
  if (!rules.hidesNothing) return narrateEvents(rules, revision, viewer, language);
  const byLanguage = narrationsOf(revision);
  const events = byLanguage.get(language) ?? narrateEvents(rules, revision, null, language);
  byLanguage.set(language, events);
  return events;
}

function narrateEvents(
  rules: Rules,
  { entry, match }: Revision,
  viewer: Viewer,
  language: string,
): NarratedEvent[] {
  if (match.stage.kind !== 'started') return [];
  const events = entry.events.flatMap((event) => showEvent(rules, event, viewer));
  const { narrators } = rules;
  const narrate = narrators[language] ?? narrators.en ?? Object.values(narrators)[0];
  if (!narrate || events.length === 0) return events;
  const view = rules.view(match.stage.state, viewer);
  const context = { names: namesOf(match.seats) };
  return events.map((event) => {
    const text = narrate(event, view, context);
    return typeof text === 'string' ? { ...event, text } : event;
  });
}

export function linesOf(events: readonly { text?: string | undefined }[]): string[] {
  return events.flatMap(({ text }) => (typeof text === 'string' ? text : []));
}

/** For logs and terminals: a game without narrators is told by its events. */
export function storyOf(
  events: readonly { text?: string | undefined }[],
  isNarrated: boolean,
): string[] {
  return isNarrated ? linesOf(events) : events.map((event) => JSON.stringify(event));
}

function showEvent({ show }: Rules, event: GameEvent, viewer: Viewer): readonly GameEvent[] {
  const isVisible = ({ visibleTo }: GameEvent): boolean =>
    visibleTo === undefined || (viewer !== null && visibleTo.includes(viewer));
  if (!isVisible(event)) return [];
  return (show ? show(event, viewer).filter(isVisible) : [event]).map(withoutAudience);
}

/** Who else is told may be a secret itself. */
function withoutAudience(event: GameEvent): GameEvent {
  if (event.visibleTo === undefined) return event;
  const { visibleTo: _seats, ...rest } = event;
  return rest;
}

function showMove(
  rules: Rules,
  { seat, move }: PlayedMove,
  viewer: Viewer,
  isOver: boolean,
): ShownLogRecord['moves'] {
  if (isOver || !rules.showMove) {
    return isOver || rules.publicMoves || seat === viewer ? [{ seat, move }] : [];
  }
  const shown = rules.showMove(move, seat, viewer) ?? null;
  return shown === null ? [] : [{ seat, move: shown }];
}

export function legalMovesOf(
  rules: Rules,
  match: Match,
  seat: Seat,
  now: number,
): readonly unknown[] {
  const { stage } = match;
  if (outcomeOf(rules, match)) return [];
  if (stage.kind !== 'started') return seat === 0 && rules.withdrawal ? [rules.withdrawal] : [];
  const mayMove = rules.allowsOutOfTurn !== undefined || seatsToAct(rules, match).includes(seat);
  if (!mayMove || isDeserted(match.seats[seat])) return [];
  return rules.legalMoves?.(stage.state, seat, now) ?? [];
}
