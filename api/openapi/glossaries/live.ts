import type { GroupGlossary } from '../glossary.ts';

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
