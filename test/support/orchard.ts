// A user's game that says all it can of its schemas: descriptions, ids, examples and recursion.
import * as z from 'zod';
import { defineGame } from '../../core/index.ts';

const fruit = z
  .object({ kind: z.enum(['apple', 'pear']).describe('What grew.') })
  .meta({ id: 'Fruit', description: 'One piece of fruit.' });

const branch = z
  .object({
    fruit: z.array(fruit),
    get twigs() {
      return z.array(branch).describe('What grows from it.');
    },
  })
  .meta({ id: 'Branch', description: 'A part of the tree.' });

export const orchardRules = {
  name: 'orchard',
  instructions: 'Pick the tree bare.',
  seats: 2,
  schemas: {
    setup: z.strictObject({
      fruit: z.int().min(1).max(9).default(3).describe('How much hangs on the tree.'),
      ladder: z.tuple([z.int(), z.int()]).optional(),
      baskets: z.array(z.string()).default(['wicker']),
    }),
    move: z
      .discriminatedUnion('type', [
        z.strictObject({
          type: z.literal('pick'),
          count: z
            .int()
            .min(1)
            .max(2)
            .meta({ description: 'How many.', examples: [2] }),
        }),
        z.strictObject({ type: z.literal('rest') }).describe('Lets the turn pass.'),
      ])
      .describe('What a picker does.'),
    view: z.object({ tree: branch, ripest: fruit.describe('The next to fall.').optional() }),
    event: z
      .discriminatedUnion('type', [
        z.object({ type: z.literal('picked'), count: z.int() }).describe('Fruit came down.'),
        z.object({ type: z.literal('rested'), minutes: z.int() }).meta({ id: 'Nap' }),
      ])
      .describe('News from the orchard.'),
  },
  start: (setup) => ({ state: { left: setup.fruit, turn: 0 } }),
  toAct: ({ turn }) => [turn],
  apply: ({ left }, seat, { type, count = 0 }) => ({
    state: { left: Math.max(0, left - count), turn: 1 - seat },
    events: [type === 'pick' ? { type: 'picked', count } : { type: 'rested', minutes: 5 }],
  }),
  view: ({ left }) => ({
    tree: {
      fruit: [],
      twigs: [{ fruit: Array.from({ length: left }, () => ({ kind: 'pear' })), twigs: [] }],
    },
  }),
  legalMoves: () => [{ type: 'pick', count: 1 }, { type: 'rest' }],
  outcome: ({ left, turn }) => (left > 0 ? null : { reason: 'bare', ranks: [2 - turn, 1 + turn] }),
  bot: (_view, legalMoves) => legalMoves[0],
};

export const orchard = defineGame(orchardRules);
