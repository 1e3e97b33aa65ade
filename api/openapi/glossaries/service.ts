// The routes that belong to no game or player, and the shapes that every group has.
import type { Glossary, GroupGlossary, Model } from '../glossary.ts';

export function pageModel(item: string): Model {
  return {
    about: 'A page of a list. A short or empty page need not be the last.',
    fields: {
      items: ['The items of this page.', `${item}[]`],
      next: 'Send it as `cursor` for the next page. Null on the last one.',
    },
    fieldExamples: { next: null },
  };
}

export const problemModels: Glossary['models'] = {
  Problem: {
    about: 'An error, in the form of RFC 9457.',
    fields: {
      title: 'A short name for the code.',
      status: 'The HTTP status.',
      code: 'What went wrong, for a program to act on. A code never changes, but new ones may come.',
      detail: 'What to change, for a person to read.',
      errors: ['With `invalid-input`: up to 50 faults.', 'InputFault[]'],
      rule: 'With `illegal-move`: the stable name of the rule that refused it.',
      currentVersion: "The match's present version, if the request named another.",
      retryAfterSeconds: 'How long to wait, as in the `Retry-After` header.',
      requestId: "With `internal`: what to look up in the server's log.",
    },
    example: {
      title: 'Invalid input',
      status: 422,
      code: 'invalid-input',
      detail: 'version: Is required.',
      errors: [{ path: 'version', message: 'Is required.' }],
    },
  },
  InputFault: {
    about: 'One thing that is wrong with a request.',
    fields: { path: 'Where it is, such as `move.room`.', message: 'What is wrong there.' },
  },
  GatewayRefusal: {
    about: 'What API Gateway answers when a request does not reach Turnkeep.',
    fields: { message: "The gateway's own words." },
    example: { message: 'Unauthorized' },
  },
};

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
        name: 'nim',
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

export const live: GroupGlossary = {
  about: 'Hearing of moves as they are made, instead of polling.',
  operations: {
    'create-ticket': {
      description:
        'The socket sends `{type: "match", match}` when another player or the clock changes one of your matches, or else `{type: "changed", game, id, version}`, after which you read the match.',
      reply: 'LiveTicket',
    },
  },
  models: {
    LiveTicket: {
      about: 'Where to open a WebSocket.',
      fields: { url: 'The address, which holds a credential. Open it within a minute.' },
      example: { url: 'wss://live.example.com/?ticket=TICKET' },
    },
  },
};
