// The routes that belong to no game or player.
import type { GroupGlossary } from '../glossary.ts';
import { GAME } from './examples.ts';

export const service: GroupGlossary = {
  about: 'What this deployment is and offers. None of these routes needs a token.',
  operations: {
    health: {
      description: 'Shows that the gateway and a function answer, and nothing about storage.',
      reply: 'Health',
    },
    'list-games': {
      description: 'Tells a client enough to draw a form and a board for a game it has never seen.',
      page: 'Game',
    },
    'open-api': {
      description: 'It holds the routes of the games that are deployed, and of no others.',
      reply: 'OpenApiDocument',
    },
  },
  models: {
    Health: { about: 'The service is up.', fields: { status: 'Always `ok`.' } },
    OpenApiDocument: { about: 'An OpenAPI 3.1 document.', example: { openapi: '3.1.0' } },
    Game: {
      about: 'A game of this deployment.',
      fields: {
        name: 'Its name in routes, as in `/v1/NAME/matches`.',
        builtIn: 'Whether it comes with Turnkeep.',
        instructions: 'How it is played, as plain text, if its author says.',
        seats: ['How many can play.', 'SeatRange'],
        languages: 'The languages in which it narrates events.',
        hasBot: 'Whether a bot can take a seat.',
        rated: 'Whether it has a queue and ratings.',
        turnSeconds: 'The default time for a turn between people, or null for no limit.',
        schemas: ['The shapes of its own data.', 'GameSchemas'],
      },
      example: {
        name: GAME,
        builtIn: false,
        instructions: 'Whoever takes the last stone wins.',
        seats: { min: 2, max: 2 },
        languages: ['en'],
        hasBot: true,
        rated: false,
        turnSeconds: null,
        schemas: { setup: { type: 'object' }, move: { type: 'object' } },
      },
    },
    SeatRange: {
      about: 'A number of seats, with both ends included.',
      fields: { min: 'The fewest.', max: 'The most.' },
    },
    GameSchemas: {
      about: "A game's data, as JSON Schemas.",
      fields: {
        setup: "Of a match's settings.",
        entry: 'Of what each player brings, if the game asks for anything.',
        move: 'Of a move.',
        view: 'Of a view, if the game declares it.',
        event: 'Of an event, if the game declares it.',
      },
    },
  },
};
