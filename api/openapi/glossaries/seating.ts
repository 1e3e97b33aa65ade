// Finding, taking and giving up seats in any game, and the queue and ratings of a rated one.
import type { Fields, Glossary } from '../glossary.ts';
import { MATCH_ID, PLAYER_ID, TIME } from './examples.ts';
import { summaryFields, waitFields } from './matches.ts';

export const invitationFields: Fields = {
  id: summaryFields.id,
  game: summaryFields.game,
  createdAt: summaryFields.createdAt,
  host: ['Who made the match.', 'Person'],
};

export const RANK = 'Its place, from 1. Asked for alone, it is null beyond the first 1,000.';

const entry = ['What the caller brings.', 'Entry'] as const;
const command = { reply: 'Match', repeatsCommand: true } as const;

export const seating: Glossary = {
  operations: {
    'get-lobby': {
      description: 'It may lag by a moment, so a join can still find the seat taken.',
      page: 'Listing',
    },
    join: { ...command, body: 'JoinRequest', description: 'The match begins when it is full.' },
    leave: {
      ...command,
      body: 'LeaveRequest',
      description:
        'In a waiting match the later seats move up. In play, the game says whether the seat forfeits or goes to a bot. A player who is alone abandons the match.',
    },
    begin: {
      ...command,
      body: 'BeginRequest',
      description: 'It needs as many players as the game asks for, counting bots.',
    },
    kick: {
      ...command,
      body: 'KickRequest',
      description: 'The player cannot join again. A match keeps out at most 100.',
    },
    rematch: {
      ...command,
      body: 'RematchRequest',
      description:
        'A match has one rematch. The first caller makes it, with the same setup, bots and clock and a fresh seed, and the others are invited.',
    },
    'join-queue': {
      description:
        'A ticket lapses after 5 minutes. Join again before then to go on waiting without losing your place.',
      body: 'QueueRequest',
      reply: 'QueueStatus',
    },
    'get-queue': {
      description: 'Poll this while you wait, or hold a socket to be told of the match.',
      reply: 'QueueStatus',
    },
    'leave-queue': {
      description: 'It does not leave a match that was already found.',
      reply: 'QueueStatus',
    },
    'get-ratings': {
      description: 'Of two equal ratings, the one that was reached first ranks higher.',
      page: 'Rating',
    },
    'get-rating': {
      description: 'The rank is null for a player who has finished no rated match.',
      id: "The player's id.",
      reply: 'Rating',
    },
  },
  models: {
    Listing: {
      about: 'A match that waits for players.',
      fields: {
        ...invitationFields,
        ...waitFields,
        setup: [
          'Its settings; null if they are over 2 KB, or it is private and by invitation.',
          'Setup',
        ],
      },
      fieldExamples: { id: MATCH_ID, createdAt: TIME, freeSeats: 1, turnSeconds: null },
      perGame: true,
    },
    JoinRequest: { about: 'A request for a seat.', fields: { entry }, perGame: true },
    RematchRequest: {
      about: 'A request to play again.',
      fields: { entry: ['What the caller brings; by default their last entry.', 'Entry'] },
      perGame: true,
    },
    QueueRequest: { about: 'A request for a rated match.', fields: { entry }, perGame: true },
    LeaveRequest: {
      about: 'A request to give up a seat.',
      fields: { ifWaiting: 'True refuses with `match-started` if the match has begun.' },
    },
    BeginRequest: {
      about: 'A request to begin early.',
      fields: { fillWithBots: 'True gives the free seats to bots first.' },
    },
    KickRequest: {
      about: 'A player to remove.',
      fields: { player: 'Their id.' },
      example: { player: PLAYER_ID },
    },
    QueueStatus: {
      about: "The caller's place in the queue.",
      fields: {
        status: ['Whether they wait, or have a match.', 'QueueState'],
        match: 'The id of the match that was found, or null.',
        expiresAt: 'When a waiting ticket lapses, or null.',
      },
      example: { status: 'waiting', match: null, expiresAt: TIME },
    },
    QueueState: { about: 'A player stays `matched` until that match ends, and is then `idle`.' },
    Rating: {
      about: "A player's strength in one game.",
      fields: {
        player: "The player's id.",
        name: "The player's name.",
        rating: 'It starts at 1500.',
        matches: 'How many rated matches they have finished.',
        rank: RANK,
      },
      example: { player: PLAYER_ID, name: 'Ada', rating: 1658, matches: 1, rank: 1 },
    },
  },
};
