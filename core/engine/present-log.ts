// What a viewer is given of a match's log.
import { rulesAt } from './find-rules.ts';
import type { Seat } from './game.ts';
import {
  eventCountsOf,
  leaverIn,
  movesOf,
  type OfferResult,
  type OfferType,
  type Revision,
  type VoidCause,
} from './match.ts';
import { showTimeout, type Reader } from './present.ts';
import { outcomeOf } from './progress.ts';
import type { Rules } from './rules.ts';
import { countShownEvents, showEvents, showMove, type NarratedEvent } from './sight.ts';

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
  extended?: { seats: Seat[]; inFull?: true };
  realigned?: true;
  voided?: { cause: VoidCause };
  moves: ShownMove[];
  events: NarratedEvent[];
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
      return { extended: { seats: [...command.seats], ...(command.inFull && { inFull: true }) } };
    case 'realign':
      return { realigned: true };
    case 'void':
      return { voided: { cause: command.cause } };
  }
}
