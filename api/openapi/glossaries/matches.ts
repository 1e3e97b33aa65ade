// Starting, playing and reading a match of any game.
import type { Fields, Glossary } from '../glossary.ts';
import { COMMITMENT, GAME, MATCH_ID, PLAYER_ID, SEED, TIME } from './examples.ts';

export const summaryFields = {
  id: "The match's id.",
  game: "The game's name.",
  status: ['How far the match has come.', 'MatchStatus'],
  createdAt: 'When the match was made.',
  practice: 'True if its host chose the seed. Such a match enters no ranking.',
  seats: ["Who plays. A seat's number is its index here.", 'Seat[]'],
  outcome: ['How it ended; null until it has.', 'Outcome'],
} satisfies Fields;

export const progressFields: Fields = {
  version: '0 at the start, and one more for each accepted change. Send it with a move.',
  deadline: 'When the present turn runs out; null if it is not timed.',
  yourSeats: 'The seats that the caller holds.',
  toAct: 'The seats whose move it is.',
};

export const waitFields = {
  setup: ['While the match waits, its settings; null afterwards.', 'Setup'],
  freeSeats: 'How many more players it waits for.',
  turnSeconds: 'The time for each turn; null for no limit.',
} satisfies Fields;

const timedOut = ['Present if the clock made this version.', 'Timeout'] as const;
const commitment = "The seed's SHA-256, shown from the start so that the dice can be checked.";

const versionFields: Fields = {
  version: 'Its number, from 0.',
  at: 'When it was made.',
  left: ['Present if a player left.', 'Departure'],
  kicked: ['Present if the host removed a player.', 'Departure'],
  timedOut,
  extended: ['Present if late seats got more time, after an outage.', 'Extension'],
  realigned: 'Present if the rules had changed, and were asked again how the match stands.',
  voided: ['Present if the match was made void.', 'Voiding'],
};

const MATCH_EXAMPLES = { id: MATCH_ID, createdAt: TIME, practice: false };

export const matches: Glossary = {
  operations: {
    catalog: {
      description: 'The names, numbers and limits of the game. They change only with a deployment.',
      reply: 'Catalog',
    },
    start: {
      description:
        'The caller is the host, and has seat 0. The match begins at once unless it has seats to fill.',
      body: 'StartRequest',
      reply: 'Match',
    },
    move: {
      description:
        "The bots' answers are part of the same version. The same move on the same version gets its first answer, however much later. Any other move that comes too late gets 409 `stale-version`.",
      body: 'MoveRequest',
      reply: 'Match',
      repeatsCommand: true,
    },
    'get-match': {
      description: 'Any player who has its id may watch, unless it was started without spectators.',
      reply: 'Match',
    },
    'get-log': {
      description:
        'One entry for each version, with only what the caller may see. With `Accept: text/plain` it is a transcript of up to 2,000 versions.',
      page: 'LogEntry',
    },
    'get-replay': {
      description:
        'Shows the seed and every secret, so that `turnkeep verify` can check the dice. The game says who may read it: everyone, its players or nobody. A long match takes several pages.',
      reply: 'Replay',
    },
  },
  models: {
    Setup: { about: "A match's settings.", perGame: true },
    Entry: { about: 'What a player brings. Only a replay shows it.', perGame: true },
    Move: { about: 'What a player does.', perGame: true },
    View: { about: "The game's state, as one viewer may see it.", perGame: true },
    Event: {
      about: 'Something that happened.',
      caveat: 'New types may come: skip one that you do not know, or show its `text`.',
      fields: {
        type: 'Which event this is.',
        text: 'The event as a sentence, in the language of `lang`, if the game narrates it.',
      },
      perGame: true,
    },
    StartRequest: {
      about: 'A match to start.',
      fields: {
        setup: ["The match's settings.", 'Setup'],
        seed: 'Any text. With it the same moves always give the same match, which is then practice. It is refused where gold or another player is at stake.',
        move: ['A first move, which is part of version 0.', 'Move'],
        entry: ['What the host brings.', 'Entry'],
        seats: "How many seats to fill; by default the game's most.",
        bots: 'How many of the seats the bot plays.',
        hotseat: 'True gives the caller all the other seats too.',
        listed: 'True shows the match in the lobby.',
        invited: 'The ids of the only players who may join.',
        spectators: 'False keeps the match, its log and its replay to its players.',
        turnSeconds:
          "The time for each turn, or null for no limit; by default the game's. Only a game of several players is timed.",
      },
      perGame: true,
    },
    MoveRequest: {
      about: 'A move to play.',
      fields: {
        move: ["The move. Any of the match's `legalMoves` can be sent as it is.", 'Move'],
        version: 'The version of the match on which the move was chosen.',
        seat: 'For a caller who holds several seats; by default the one that is to act.',
      },
      perGame: true,
    },
    Match: {
      about: 'A match at one version, as the caller may see it.',
      fields: {
        ...summaryFields,
        ...waitFields,
        ...progressFields,
        rated: 'True if the queue made the match, so that it changes ratings.',
        viewer: 'The seat from which this reply looks; null for a spectator.',
        timedOut,
        dice: ['What proves that the dice were fixed in advance.', 'Dice'],
        view: ["The game's state; null until the match has started, and once it is void.", 'View'],
        legalMoves: ['Moves that the viewer can send back as they are.', 'Move[]'],
        events: ['What happened in this version.', 'Event[]'],
      },
      fieldExamples: {
        ...MATCH_EXAMPLES,
        outcome: null,
        setup: null,
        turnSeconds: null,
        deadline: null,
        rated: false,
      },
      perGame: true,
    },
    MatchStatus: {
      about: 'A match is `waiting` for players, `active` or `finished`.',
      example: 'active',
    },
    Seat: {
      about: 'A place in a match.',
      fields: {
        player: "Its player's id; null for a bot.",
        name: 'Their name when they took the seat.',
        leftBy: 'The id of a player who left this seat during play.',
      },
      example: { player: PLAYER_ID, name: 'Ada' },
    },
    Outcome: {
      about: 'How a match ended.',
      fields: {
        reason:
          'Why, as a short code such as `abandoned`, or `void` if the rules failed. Each game has its own.',
        winner: ['Null if no one side won.', 'Winner'],
        ranks:
          "Each seat's place, from 1. Missing in a void match, and where the sides are one player's fighters.",
        score: 'The final score, in a game that keeps one.',
      },
      example: { reason: 'defeat', winner: { side: 0, name: 'Ada' } },
    },
    Winner: {
      about: 'The side that won.',
      fields: { side: 'Its seat, or in a battle the index of its fighter.', name: 'Its name.' },
    },
    Dice: {
      about: 'The seed from which every roll of a match follows.',
      fields: {
        commitment,
        seed: 'The seed itself; null until the match is over, and for whoever may not read its replay.',
      },
      example: { commitment: COMMITMENT, seed: null },
    },
    Timeout: { about: 'A turn that ran out.', fields: { seat: 'The seat that was late.' } },
    Extension: { about: 'More time for a turn.', fields: { seats: 'The seats that got it.' } },
    Voiding: {
      about: 'An end that counts for nobody.',
      fields: { cause: 'Whether the rules failed, or were not deployed when a player left.' },
    },
    Person: {
      about: 'A player, as others see them.',
      fields: { player: 'Their id.', name: 'Their name.' },
      example: { player: PLAYER_ID, name: 'Ada' },
    },
    Departure: { about: 'A player who is gone from a match.', fields: { player: 'Their id.' } },
    LogEntry: {
      about: 'One version of a match, as the caller may see it.',
      fields: {
        ...versionFields,
        joined: ['Present if a player joined.', 'Person'],
        began: ['Present if the host began the match early.', 'Beginning'],
        moves: ['The moves of this version that the caller may see.', 'PlayedMove[]'],
        events: ['What happened in this version.', 'Event[]'],
      },
      fieldExamples: { version: 1, at: TIME },
      perGame: true,
    },
    Beginning: { about: 'An early start.', fields: { bots: 'How many seats went to bots.' } },
    PlayedMove: {
      about: 'A move in the log.',
      fields: { seat: 'The seat that played it.', move: ['The move, as it is shown.', 'Move'] },
      perGame: true,
    },
    Replay: {
      about: 'All that it takes to play a finished match again, with a page of its versions.',
      fields: {
        ...summaryFields,
        rulesVersion: 'The version of the rules under which it was played.',
        diceVersion: 'The version of the way in which a seed gives rolls.',
        seed: 'The seed of its dice.',
        commitment,
        input: 'What the rules started from: the setup, and what the players brought.',
        turnSeconds: 'The time for each turn, if it was timed.',
        finalVersion: 'Its last version.',
        outcome: ['How it ended.', 'Outcome'],
        items: ['A page of its versions, oldest first.', 'ReplayEntry[]'],
        next: 'Send it as `cursor` for the next page. Null on the last one.',
      },
      fieldExamples: {
        ...MATCH_EXAMPLES,
        game: GAME,
        rulesVersion: 1,
        diceVersion: 1,
        seed: SEED,
        commitment: COMMITMENT,
        input: {},
        next: null,
      },
    },
    ReplayEntry: {
      about: 'One version of a match, with nothing hidden.',
      fields: {
        ...versionFields,
        timedOut: [timedOut[0], 'ReplayTimeout'],
        opened: ['Present if the match began by waiting for players.', 'ReplayOpening'],
        joined: ['Present if a player joined.', 'ReplayJoin'],
        began: ['Present if the host began the match early.', 'ReplayBeginning'],
        moves: ['The moves of this version.', 'ReplayMove[]'],
        events: 'The events as the rules made them, secrets included.',
      },
      example: { version: 0, at: TIME, moves: [], events: [] },
    },
    ReplayOpening: {
      about: 'The seats as a match opened.',
      fields: {
        seats: ['Those that were taken.', 'Seat[]'],
        seatCount: 'How many it was to have.',
      },
    },
    ReplayJoin: {
      about: 'A seat that was taken.',
      fields: {
        player: "The player's id.",
        name: "The player's name.",
        seat: 'The seat.',
        entrant: 'What they brought, as the rules took it.',
      },
    },
    ReplayTimeout: {
      about: 'A turn that ran out.',
      fields: {
        seat: 'The seat that was late.',
        alsoLate: "The other players' seats that were lost at the same moment.",
      },
    },
    ReplayBeginning: {
      about: 'An early start.',
      fields: { bots: 'What each bot that took a free seat brought.' },
    },
    ReplayMove: {
      about: 'A move, in full.',
      fields: {
        seat: 'The seat that played it.',
        move: 'The move.',
        fixed: "Stored data that the move read, such as a dungeon's rooms.",
      },
    },
  },
};
