// What a viewer is given of a stored match and of its log.
import { Clock } from './clock.ts';
import { commitmentOf } from './dice.ts';
import { rulesAt } from './find-rules.ts';
import type { Seat, Team, Viewer } from './game.ts';
import { partsOf } from './input.ts';
import {
  eventCountsOf,
  hostOf,
  leaverIn,
  movesOf,
  playersOf,
  seatsOf,
  type BotLevel,
  type Match,
  type MatchOutcome,
  type MatchStatus,
  type Offer,
  type OfferResult,
  type OfferType,
  type Revision,
  type SeatHolder,
  type VoidCause,
} from './match.ts';
import { offersOpenTo } from './offers.ts';
import { isVoid } from './outcome.ts';
import { freeSeatsOf, outcomeOf, seatsToAct, statusOf, teamsOf, viewerAt } from './progress.ts';
import type { Rules } from './rules.ts';
import { awaitedBy, isAdmitted, mayJoin } from './seating.ts';
import {
  areTeamsPublic,
  countShownEvents,
  legalMovesOf,
  showEvents,
  showMove,
  viewOf,
  type NarratedEvent,
} from './sight.ts';
import { shownBankOf, type ShownBank } from './time-control.ts';

export type ShownSeat = Omit<SeatHolder, 'joinedAt'>;

export type ShownOffer = Omit<Offer, 'since'>;

export interface Audience {
  player: string;
  /** One of the player's own, to look from. */
  seat?: Seat | undefined;
  language?: string | undefined;
  now: number;
  /** The server would refuse their join, for a reason that the match does not hold. */
  isKeptOut?: boolean | undefined;
}

export interface ShownWait {
  /** Null once the match no longer waits. */
  setup: unknown;
  freeSeats: number;
  turnSeconds: number | null;
  timeBank?: ShownBank;
}

export interface ShownMatch extends ShownWait {
  version: number;
  status: MatchStatus;
  createdAt: number;
  practice: boolean;
  rated: boolean;
  deadline: number | null;
  timeLeft: number[] | null;
  window?: number | undefined;
  offer: ShownOffer | null;
  mayOffer?: OfferType[];
  teams?: readonly Team[];
  seats: ShownSeat[];
  botLevel?: BotLevel;
  /** For the host of a match that waits by invitation: those who have neither come nor declined. */
  invited?: string[];
  /** Only while the match waits. */
  mayJoin?: boolean;
  yourSeats: Seat[];
  viewer: Viewer;
  toAct: readonly Seat[];
  /** Null until the match has started, and once it is void. */
  view: unknown;
  legalMoves: readonly unknown[];
  events: NarratedEvent[];
  timedOut?: { seat: Seat };
  outcome: MatchOutcome | null;
  dice: { commitment: string; seed: string | null };
  /** Only for one who may read the replay. */
  replayNeedsToken?: boolean;
}

export interface ShownMove {
  seat: Seat;
  move: unknown;
  /** How many of the version's events, as they are shown, came before it. */
  eventsBefore?: number | undefined;
}

export interface ShownChange {
  version: number;
  at: number;
  joined?: { player: string; name: string };
  left?: { player: string };
  kicked?: { player: string };
  declined?: { player: string };
  began?: { bots: number };
  offered?: { type: OfferType; seat: Seat; isNew: boolean; result: OfferResult };
  offerDeclined?: { seat: Seat };
  undone?: { toVersion: number };
  timedOut?: { seat: Seat };
  extended?: { seats: Seat[] };
  realigned?: true;
  voided?: { cause: VoidCause };
  moves: ShownMove[];
  events: NarratedEvent[];
}

/** Who reads a version of the log. */
export interface Reader {
  viewer: Viewer;
  language?: string | undefined;
  /** The match as it is now, since what has happened since may lift a version's secrecy. */
  latest: Match;
  isRevealed: boolean;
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

/** Whether a reader may have the match's seed, entries and secret moves. The newest rules decide. */
export function isRevealedTo({ reveal }: Rules, match: Match, player: string | undefined): boolean {
  if (!outcomeOf(match) || reveal === 'nobody') return false;
  return reveal === 'everyone' || (player !== undefined && playersOf(match).includes(player));
}

/** Whether the server must know who asks, before it gives out the match's replay. */
export function replayNeedsToken({ reveal }: Rules, match: Match): boolean {
  return match.private ?? reveal === 'players';
}

export function showMatch(game: Rules, revision: Revision, audience: Audience): ShownMatch {
  const { match } = revision;
  const { dice } = match;
  const clock = Clock.of(match);
  const viewer = viewerAt(revision, audience.player, audience.seat);
  const isRevealed = isRevealedTo(game, match, audience.player);
  return {
    version: revision.change.version,
    status: statusOf(match),
    createdAt: match.createdAt,
    practice: match.practice,
    rated: match.rated ?? false,
    deadline: clock.deadlineFor(viewer),
    timeLeft: clock.timeLeft(audience.now),
    ...(clock.window !== undefined && { window: clock.window }),
    seats: showSeats(match),
    ...(match.botLevel && { botLevel: match.botLevel }),
    ...showTeams(game, match, isRevealed),
    ...showWait(game, match),
    ...showInvited(match, audience.player),
    ...showMayJoin(match, audience),
    yourSeats: seatsOf(match, audience.player),
    viewer,
    toAct: seatsToAct(match),
    ...showPosition(game, revision, viewer, audience),
    ...showTimeout(revision, { viewer, latest: match, isRevealed }),
    offer: showOffer(match),
    ...showMayOffer(game, match, viewer),
    outcome: outcomeOf(match),
    dice: {
      commitment: dice.digest?.commitment ?? commitmentOf(dice.seed),
      seed: isRevealed ? dice.seed : null,
    },
    ...(isRevealed && { replayNeedsToken: replayNeedsToken(game, match) }),
  };
}

function showInvited(match: Match, player: string): Pick<ShownMatch, 'invited'> {
  const { stage } = match;
  const isShown = stage.kind === 'waiting' && stage.invited && hostOf(match) === player;
  return isShown ? { invited: awaitedBy(match) } : {};
}

function showMayJoin(match: Match, { player, isKeptOut }: Audience): Pick<ShownMatch, 'mayJoin'> {
  return match.stage.kind === 'waiting' ? { mayJoin: !isKeptOut && mayJoin(match, player) } : {};
}

function showTeams(game: Rules, match: Match, isRevealed: boolean): Pick<ShownMatch, 'teams'> {
  const teams = teamsOf(match);
  if (!teams || isVoid(outcomeOf(match))) return {};
  return isRevealed || areTeamsPublic(rulesAt(game, match), match) ? { teams } : {};
}

export function showOffer(match: Match): ShownOffer | null {
  const { offer } = match;
  if (!offer || statusOf(match) !== 'active') return null;
  return { type: offer.type, seat: offer.seat, agreed: [...offer.agreed] };
}

function showMayOffer(game: Rules, match: Match, viewer: Viewer): Pick<ShownMatch, 'mayOffer'> {
  if (viewer === null || statusOf(match) !== 'active') return {};
  const rules = rulesAt(game, match);
  return rules.draws || rules.undo ? { mayOffer: offersOpenTo(rules, match, viewer) } : {};
}

/** A void match is shown without its rules, since they have failed or are missing. */
function showPosition(
  game: Rules,
  revision: Revision,
  viewer: Viewer,
  { now, language }: Audience,
): Pick<ShownMatch, 'view' | 'legalMoves' | 'events'> {
  const { match } = revision;
  if (isVoid(outcomeOf(match))) return { view: null, legalMoves: [], events: [] };
  const rules = rulesAt(game, match);
  return {
    view: viewOf(rules, match, viewer) ?? null,
    legalMoves: viewer === null ? [] : legalMovesOf(rules, match, viewer, now),
    events: showEvents(rules, revision, viewer, language),
  };
}

/** A rival who knew of a timeout would know the seat's secret choice, so it waits for the phase to end. */
export function showTimeout(
  revision: Revision,
  { viewer, latest, isRevealed }: Reader,
): Pick<ShownChange, 'timedOut'> {
  const { command, version } = revision.change;
  if (command.type !== 'timeout') return {};
  const { seat } = command;
  const phase = latest.stage.kind === 'started' ? latest.stage.phase : undefined;
  const isOpen = phase !== undefined && phase.since < version && !isRevealed;
  return !isOpen || leaverIn(revision) || viewer === seat ? { timedOut: { seat } } : {};
}

export function showSeats({ seats }: Match): ShownSeat[] {
  return seats.map(({ joinedAt: _version, ...holder }) => holder);
}

/** The setup without the entries, which stay secret. */
export function showWait(game: Rules, match: Match): ShownWait {
  const { stage } = match;
  const { seconds: turnSeconds = null, bank } = match.clock ?? {};
  const time = { turnSeconds, ...(bank && { timeBank: shownBankOf(bank) }) };
  if (stage.kind !== 'waiting') return { setup: null, freeSeats: 0, ...time };
  const rules = rulesAt(game, match);
  return {
    setup: partsOf(rules, stage.input).setup ?? null,
    freeSeats: freeSeatsOf(rules, match, stage),
    ...time,
  };
}

export function showChange(game: Rules, revision: Revision, reader: Reader): ShownChange {
  const moves = showMoves(game, revision, reader);
  const events = showEvents(game, revision, reader.viewer, reader.language);
  return { ...showBareChange(revision, reader), moves, events };
}

/** A count of the stored events would give away those that are hidden from the viewer. */
function showMoves(game: Rules, revision: Revision, { viewer, isRevealed }: Reader): ShownMove[] {
  const { match, change } = revision;
  const rules = rulesAt(game, match);
  const shownCounts = countShownEvents(game, revision, viewer);
  const eventsBefore = eventCountsOf(change).map((stored) => shownCounts[stored]);
  return movesOf(change).flatMap(({ seat, move }, index) => {
    const shown = isRevealed ? [{ seat, move }] : showMove(rules, { seat, move }, viewer);
    return shown.map((played) => ({ ...played, eventsBefore: eventsBefore[index] }));
  });
}

/** As much of a version as can be shown without the rules. */
export function showBareChange(revision: Revision, reader: Reader): ShownChange {
  const { version, at } = revision.change;
  const { offered, ...command } = showCommand(revision);
  return {
    version,
    at,
    ...(offered && {
      offered: { ...offered, isNew: !revision.change.isAgreement, result: offerResultOf(revision) },
    }),
    ...command,
    ...showTimeout(revision, reader),
    moves: [],
    events: [],
  };
}

function offerResultOf({ change, match }: Revision): OfferResult {
  if (match.offer) return 'open';
  return change.undoneTo !== undefined || outcomeOf(match) ? 'accepted' : 'declined';
}

type ShownCommand = Omit<
  ShownChange,
  'version' | 'at' | 'offered' | 'timedOut' | 'moves' | 'events'
> & {
  offered?: { type: OfferType; seat: Seat };
};

/** What anyone may know of the command that made a version. */
export function showCommand(revision: Revision): ShownCommand {
  const { command, undoneTo } = revision.change;
  switch (command.type) {
    case 'start':
    case 'move':
      return {};
    case 'join':
      return { joined: { player: command.player, name: command.name } };
    case 'leave':
    case 'timeout': {
      const player = leaverIn(revision);
      return player === undefined ? {} : { left: { player } };
    }
    case 'kick':
      return { kicked: { player: command.guest } };
    case 'decline':
      return { declined: { player: command.player } };
    case 'begin':
      return { began: { bots: command.bots.length } };
    case 'offer':
      return {
        offered: { type: command.offer, seat: command.seat },
        ...(undoneTo !== undefined && { undone: { toVersion: undoneTo } }),
      };
    case 'decline-offer':
      return { offerDeclined: { seat: command.seat } };
    case 'extend':
      return { extended: { seats: [...command.seats] } };
    case 'realign':
      return { realigned: true };
    case 'void':
      return { voided: { cause: command.cause } };
  }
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
