// The versions of a match: as its log shows them to one viewer, and in full in its replay.
import * as z from 'zod/mini';
import { OFFER_RESULTS, VOID_CAUSES } from '../../core/engine/match.ts';
import type { GameApi } from '../game-api.ts';
import type { LogItem } from '../match-shapes.ts';
import { perGame, shared } from '../naming.ts';
import { SEED, TIME } from './examples.ts';
import { field, flag, int, list, nullable, optional, text, time, withExamples } from './fields.ts';
import { eventsOf, loggedMoveOf } from './game-shapes.ts';
import {
  commitmentField,
  offerTypeSchema,
  outcomeSchema,
  personSchema,
  seatSchema,
  summarySchema,
  timeBankSchema,
  timedOutField,
} from './match.ts';

const JOINED = 'Present if a player joined.';
const BEGAN = 'Present if the host began the match early.';

const versionShape = { version: int('Its number, from 0.', 1), at: time('When it was made.') };
const playedBy = int('The seat that played it.');

const departureSchema = shared(
  'Departure',
  'A player who is gone from a match.',
  z.object({ player: text('Their id.') }),
);

const departureShape = {
  left: optional(departureSchema, 'Present if a player left.'),
  kicked: optional(departureSchema, 'Present if the host removed a player.'),
  declined: optional(departureSchema, 'Present if a player declined their invitation.'),
};

const OFFERED = 'Present if a seat made an offer, or agreed to one.';
const offeringShape = { type: field(offerTypeSchema, 'What was offered.'), seat: int('The seat.') };

const offeringSchema = shared(
  'Offering',
  'An offer that a seat made, or agreed to.',
  z.object({
    ...offeringShape,
    isNew: flag('Whether the seat made the offer. If not, it agreed to the open one.'),
    result: field(
      z.enum(OFFER_RESULTS),
      'Whether others have yet to answer, all have now agreed, or a bot declined at once.',
    ),
  }),
);

const decliningSchema = shared(
  'OfferDeclining',
  'The end of an offer that was declined or withdrawn.',
  z.object({ seat: int('The seat that ended it.') }),
);

const undoingSchema = shared(
  'Undoing',
  'Moves that were taken back.',
  z.object({ toVersion: int('The version whose state came back.') }),
);

const offerEndShape = {
  offerDeclined: optional(decliningSchema, 'Present if a seat declined or withdrew an offer.'),
  undone: optional(undoingSchema, 'Present if all have now agreed to an undo.'),
};

const extensionSchema = shared(
  'Extension',
  'More time for a turn.',
  z.object({
    seats: list(z.int(), 'The seats that got it.'),
    inFull: optional(
      z.literal(true),
      'Present if the rules had been missing, so that the seats got their whole time again.',
    ),
  }),
);

const voidingSchema = shared(
  'Voiding',
  'An end that counts for nobody.',
  z.object({
    cause: field(
      z.enum(VOID_CAUSES),
      'Whether the rules failed, were not deployed when a player left, or an operator ended it.',
    ),
  }),
);

/** The versions that the server makes when something has gone wrong. */
const remedyShape = {
  extended: optional(
    extensionSchema,
    'Present if seats got more time, after an outage, a fix or missing rules.',
  ),
  realigned: optional(
    z.literal(true),
    'Present if the rules had changed, and were asked again how the match stands.',
  ),
  voided: optional(voidingSchema, 'Present if the match was made void.'),
};

// The log

const beginningSchema = shared(
  'Beginning',
  'An early start.',
  z.object({ bots: int('How many seats went to bots.') }),
);

export const logFrameSchema = z.object({
  ...versionShape,
  joined: optional(personSchema, JOINED),
  ...departureShape,
  began: optional(beginningSchema, BEGAN),
  offered: optional(offeringSchema, OFFERED),
  ...offerEndShape,
  timedOut: timedOutField,
  ...remedyShape,
});

export function logItemSchemaOf({ game }: GameApi): z.ZodMiniType<LogItem> {
  const played = perGame(
    'PlayedMove',
    'A move in the log.',
    z.object({
      seat: playedBy,
      move: loggedMoveOf(game),
      eventsBefore: optional(
        z.int(),
        "How many of this entry's `events` came before it. Missing if an earlier release did not note it.",
      ),
    }),
    { move: 'The move, as it is shown.' },
  );
  const item = z.extend(logFrameSchema, {
    moves: list(played, 'The moves of this version that the caller may see.'),
    events: eventsOf(game),
  });
  return perGame(
    'LogEntry',
    'One version of a match, as the caller may see it.',
    withExamples(item, game.instant ? { version: 0, moves: [] } : {}),
    { events: 'What happened in this version.' },
  );
}

// The replay

const openingSchema = shared(
  'ReplayOpening',
  'The seats as a match opened.',
  z.object({
    seats: list(seatSchema, 'Those that were taken.'),
    seatCount: int('How many it was to have.'),
    order: optional(
      z.array(z.nullable(z.string())),
      "For a rematch, the players' ids in the order in which they were to be seated. Null is a bot.",
    ),
  }),
);

const joinSchema = shared(
  'ReplayJoin',
  'A seat that was taken.',
  z.object({
    player: optional(z.string(), "The player's id."),
    name: optional(z.string(), "The player's name."),
    seat: int('The seat, before a rematch put the seats in order.'),
    entrant: field(z.unknown(), 'What they brought, as the rules took it.'),
  }),
);

const fullBeginningSchema = shared(
  'ReplayBeginning',
  'An early start.',
  z.object({ bots: list(z.unknown(), 'What each bot that took a free seat brought.') }),
);

const bareOfferingSchema = shared(
  'ReplayOffering',
  'An offer that a seat made, or agreed to.',
  z.object(offeringShape),
);

const fullTimeoutSchema = shared(
  'ReplayTimeout',
  'A turn that ran out.',
  z.object({
    seat: int('The seat that was late.'),
    alsoLate: optional(
      z.array(z.int()),
      "The other players' seats that were lost at the same moment.",
    ),
  }),
);

const fullMoveSchema = shared(
  'ReplayMove',
  'A move, in full.',
  z.object({
    seat: playedBy,
    move: field(z.unknown(), 'The move.'),
    fixed: optional(
      z.array(z.unknown()),
      'Stored data that the move read, such as a part of a map.',
    ),
  }),
);

const digestField = optional(
  z.string(),
  'The digest of that release, or `unreleased`. Missing if the game had no releases.',
);

const fixSchema = shared(
  'ReplayFix',
  'A release that took over a running match.',
  z.object({ rulesVersion: int('Its number.', 2), rulesDigest: digestField }),
);

export const replayItemSchema = shared(
  'ReplayEntry',
  'One version of a match, with nothing hidden.',
  z.object({
    ...versionShape,
    botMs: optional(
      z.int(),
      'The milliseconds that the bots thought, by which the next turn was timed later.',
    ),
    fixedBy: optional(fixSchema, 'Present if a fix of the rules made this version.'),
    opened: optional(openingSchema, 'Present if the match began by waiting for players.'),
    joined: optional(joinSchema, JOINED),
    ...departureShape,
    began: optional(fullBeginningSchema, BEGAN),
    offered: optional(bareOfferingSchema, OFFERED),
    ...offerEndShape,
    timedOut: optional(fullTimeoutSchema, 'Present if the clock made this version.'),
    ...remedyShape,
    moves: list(fullMoveSchema, 'The moves of this version.'),
    events: list(z.unknown(), 'The events as the rules made them, secrets included.'),
  }),
  { version: 0, at: TIME, moves: [], events: [] },
);

const summary = summarySchema.shape;

export const replaySchema = shared(
  'Replay',
  'All that it takes to play a finished match again, with a page of its versions.',
  z.object({
    id: summary.id,
    game: summary.game,
    rulesVersion: int('The release or version of the rules with which it began.', 1),
    rulesDigest: digestField,
    diceVersion: int('The version of the way in which a seed gives rolls.', 1),
    seed: text('The seed of its dice.', SEED),
    commitment: commitmentField,
    practice: summary.practice,
    seats: summary.seats,
    input: field(
      z.unknown(),
      'What the rules started from: the setup, and what the players brought.',
      {},
    ),
    setupLeftOut: optional(z.boolean(), 'True if `input` is null because the setup was left out.'),
    turnSeconds: optional(z.int(), 'The time for each turn, if it was timed.'),
    timeBank: optional(timeBankSchema, 'Its chess clock, if it had one.'),
    finalVersion: int('Its last version.'),
    outcome: field(outcomeSchema, 'How it ended.'),
    items: list(replayItemSchema, 'A page of its versions, oldest first.'),
    next: nullable(
      z.string(),
      'Send it as `cursor` for the next page. Null on the last one.',
      null,
    ),
  }),
);
