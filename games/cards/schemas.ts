import * as z from 'zod/mini';
import { integer, listOf, referenceSchema } from 'turnkeep/kit';

/** As a target, the enemy hero. */
export const HERO = 'hero';

/** Decks are stored apart from matches, so these hold under every balance. */
export const DECK_LIMITS = { fewestDeckCards: 20, mostDeckCards: 40, mostCopies: 3 };

const idSchema = referenceSchema.check(z.minLength(1), z.maxLength(128));

// What a caller sends

/** Only the shape: `checkDeck` knows the catalog and counts copies. */
export const deckCardsSchema = listOf(
  idSchema,
  DECK_LIMITS.fewestDeckCards,
  DECK_LIMITS.mostDeckCards,
);

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('play'), card: idSchema, target: z.optional(idSchema) }),
  z.strictObject({ type: z.literal('attack'), attacker: idSchema, target: idSchema }),
  z.strictObject({ type: z.literal('end-turn') }),
  z.strictObject({ type: z.literal('concede') }),
  // Only matches that an earlier release stored have a limit to claim, and their replays hold this.
  z.strictObject({ type: z.literal('claim-timeout') }),
]);
export type Move = z.infer<typeof moveSchema>;
export type PlayMove = Extract<Move, { type: 'play' }>;
export type AttackMove = Extract<Move, { type: 'attack' }>;

// What a viewer is given

const seat = integer(0, 1);

/** One physical card: `id` names it in moves, and `catalogId` says what it is. */
const copySchema = z.object({ id: z.string(), catalogId: z.string() });
export type Copy = z.infer<typeof copySchema>;

const creatureViewSchema = z.extend(copySchema, {
  attack: z.int(),
  life: z.int(),
  ready: z.boolean(),
  frozen: z.boolean(),
});
export type CreatureView = z.infer<typeof creatureViewSchema>;

const playerViewSchema = z.object({
  hero: z.string(),
  life: z.int(),
  mana: z.int(),
  turn: z.int(),
  deckSize: z.int(),
  handSize: z.int(),
  hand: z.nullable(z.array(copySchema)),
  board: z.array(creatureViewSchema),
});
export type PlayerView = z.infer<typeof playerViewSchema>;

export const viewSchema = z.object({ activeSeat: seat, players: z.array(playerViewSchema) });
export type View = z.infer<typeof viewSchema>;

const target = z.union([z.literal(HERO), copySchema]);
export type Target = z.infer<typeof target>;

const lifeLost = { damage: z.int(), life: z.int() };

/** `seat` is who acts, or whose hero or creature is affected. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('first-player-chosen'), seat }),
  z.object({ type: z.literal('turn-started'), seat, turn: z.int(), mana: z.int() }),
  z.object({ type: z.literal('card-drawn'), seat, card: z.nullable(copySchema) }),
  z.object({ type: z.literal('card-discarded'), seat, card: z.nullable(copySchema) }),
  z.object({ type: z.literal('deck-empty'), seat }),
  z.object({ type: z.literal('creature-played'), seat, creature: copySchema }),
  z.object({ type: z.literal('spell-cast'), seat, card: copySchema, target }),
  z.object({ type: z.literal('creature-attacked'), seat, creature: copySchema, target }),
  z.object({ type: z.literal('creature-damaged'), seat, creature: copySchema, ...lifeLost }),
  z.object({ type: z.literal('creature-died'), seat, creature: copySchema }),
  z.object({ type: z.literal('creature-frozen'), seat, creature: copySchema }),
  z.object({ type: z.literal('creature-thawed'), seat, creature: copySchema }),
  z.object({ type: z.literal('hero-damaged'), seat, ...lifeLost }),
  z.object({ type: z.literal('hero-penalised'), seat, ...lifeLost }),
  z.object({ type: z.literal('turn-ended'), seat }),
  z.object({ type: z.literal('hero-defeated'), seat }),
  z.object({ type: z.literal('conceded'), seat }),
  z.object({ type: z.literal('timed-out'), seat }),
  z.object({ type: z.literal('game-won'), seat }),
]);
export type ShownEvent = z.infer<typeof eventSchema>;

const cardFace = {
  id: z.string(),
  name: z.string(),
  localNames: z.object({ bg: z.string() }),
  cost: z.int(),
};
const spellFace = { ...cardFace, kind: z.literal('spell') };

export const catalogSchema = z.object({
  cards: z.array(
    z.union([
      z.object({ ...cardFace, kind: z.literal('creature'), attack: z.int(), life: z.int() }),
      z.object({ ...spellFace, effect: z.literal('damage'), damage: z.int() }),
      z.object({ ...spellFace, effect: z.enum(['destroy', 'freeze']) }),
    ]),
  ),
  starterDecks: z.array(z.object({ id: z.string(), name: z.string(), cards: z.array(z.string()) })),
  limits: z.object({
    fewestDeckCards: z.int(),
    mostDeckCards: z.int(),
    mostCopies: z.int(),
    mostHandCards: z.int(),
    mostCreatures: z.int(),
    heroLife: z.int(),
    firstPlayerCards: z.int(),
    secondPlayerCards: z.int(),
    idlePenalty: z.int(),
    manaSteps: z.array(z.object({ fromTurn: z.int(), mana: z.int() })),
    mostTurnSeconds: z.int(),
  }),
});
export type Catalog = z.infer<typeof catalogSchema>;
