import * as z from 'zod/mini';
import { described, integer, listOf, named, referenceSchema } from 'turnkeep/kit';
import { event, flag, int, list, nullable, optional, text } from '../shared/fields.ts';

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

const TARGET = 'The id of a creature, or `hero` for the enemy hero.';

export const moveSchema = named(
  'Move',
  'A move in a card game.',
  z.discriminatedUnion('type', [
    described(
      z.strictObject({
        type: z.literal('play'),
        card: described(idSchema, "The card's id in the hand."),
        target: optional(idSchema, `For a spell only. ${TARGET}`),
      }),
      'Plays a card from the hand.',
    ),
    described(
      z.strictObject({
        type: z.literal('attack'),
        attacker: described(idSchema, 'The id of a creature of yours that is ready.'),
        target: described(idSchema, TARGET),
      }),
      'Attacks with a creature.',
    ),
    described(
      z.strictObject({ type: z.literal('end-turn') }),
      'Ends the turn. It costs life if no card was played.',
    ),
    described(z.strictObject({ type: z.literal('concede') }), 'Gives up, at any time.'),
    described(z.strictObject({ type: z.literal('claim-timeout') }), {
      description:
        "Wins against a rival who is past the setup's time limit. Only a match that an earlier release stored has such a limit.",
      deprecated: true,
    }),
  ]),
  { type: 'end-turn' },
);
export type Move = z.infer<typeof moveSchema>;
export type PlayMove = Extract<Move, { type: 'play' }>;
export type AttackMove = Extract<Move, { type: 'attack' }>;

// What a viewer is given

const seat = described(integer(0, 1), 'Who acts, or whose hero or creature is affected.');
const turn = int("The count of this player's own turns.");
const attack = int('The damage that it deals.');

const copySchema = named(
  'Copy',
  'One physical card.',
  z.object({
    id: text(
      'Names this one card in moves. It tells nothing of the card or of its place in the deck.',
    ),
    catalogId: text('Which card of the catalog it is.'),
  }),
);
export type Copy = z.infer<typeof copySchema>;

const creatureViewSchema = named(
  'Creature',
  'A creature in play.',
  z.extend(copySchema, {
    attack,
    life: int('The life that it has left.'),
    ready: flag("Whether it may attack in its owner's present or coming turn."),
    frozen: flag('Whether a spell keeps it from attacking.'),
  }),
);
export type CreatureView = z.infer<typeof creatureViewSchema>;

const playerViewSchema = named(
  'Side',
  "One player's side of the table.",
  z.object({
    hero: text("The hero's name."),
    life: int("The hero's life. It loses at 0 or less."),
    mana: int('The mana left in this turn; 0 for the waiting player.'),
    turn,
    deckSize: int('How many cards are left to draw.'),
    handSize: int('How many cards are in the hand.'),
    hand: nullable(z.array(copySchema), "The hand; null for any seat but the viewer's."),
    board: list(creatureViewSchema, 'The creatures in play.'),
  }),
);
export type PlayerView = z.infer<typeof playerViewSchema>;

const SIDE = { life: 40, turn: 1, deckSize: 19, handSize: 1, board: [] };

export const viewSchema = named(
  'View',
  'The table, as one seat may see it.',
  z.object({
    activeSeat: described(seat, 'Whose turn it is.'),
    players: list(playerViewSchema, 'The two sides, by seat.'),
  }),
  {
    activeSeat: 0,
    players: [
      { ...SIDE, hero: 'Ada', mana: 3, hand: [{ id: 'a42', catalogId: 'barn-cat' }] },
      { ...SIDE, hero: 'Bot', mana: 0, hand: null },
    ],
  },
);
export type View = z.infer<typeof viewSchema>;

const target = described(
  z.union([z.literal(HERO), copySchema]),
  'A creature, or `hero` for the enemy hero.',
);
export type Target = z.infer<typeof target>;

const creature = described(copySchema, 'The creature.');
const hiddenCard = nullable(copySchema, 'The card; null for all but its owner.');
const lifeLost = { damage: int('The life that was lost.'), life: int('The life that is left.') };

export const eventSchema = named(
  'Event',
  'Something that happened in a card game.',
  z.discriminatedUnion('type', [
    event('first-player-chosen', 'The toss picked who begins.', { seat }),
    event('turn-started', 'A turn began.', { seat, turn, mana: int('The mana for it.') }),
    event('card-drawn', 'A player drew a card.', { seat, card: hiddenCard }),
    event('card-discarded', 'A drawn card did not fit in the hand.', { seat, card: hiddenCard }),
    event('deck-empty', 'There was no card to draw.', { seat }),
    event('creature-played', 'A creature came into play.', { seat, creature }),
    event('spell-cast', 'A player cast a spell.', {
      seat,
      card: described(copySchema, 'The spell.'),
      target,
    }),
    event('creature-attacked', 'A creature made an attack.', { seat, creature, target }),
    event('creature-damaged', 'A creature lost life.', { seat, creature, ...lifeLost }),
    event('creature-died', 'A creature died.', { seat, creature }),
    event('creature-frozen', 'A creature was frozen.', { seat, creature }),
    event('creature-thawed', 'A creature is no longer frozen.', { seat, creature }),
    event('hero-damaged', 'A hero lost life to an attack or a spell.', { seat, ...lifeLost }),
    event('hero-penalised', 'A hero lost life for a turn in which no card was played.', {
      seat,
      ...lifeLost,
    }),
    event('turn-ended', 'A turn ended.', { seat }),
    event('hero-defeated', 'A hero has no life left.', { seat }),
    event('conceded', 'A player gave up.', { seat }),
    event('timed-out', 'A player ran out of time.', { seat }),
    event('game-won', 'A player won.', { seat }),
  ]),
  { type: 'turn-started', seat: 0, turn: 1, mana: 3 },
);
export type ShownEvent = z.infer<typeof eventSchema>;

export const DECK_CARDS = `The catalog ids of its cards, with none more than ${DECK_LIMITS.mostCopies} times.`;

const KIND = 'Whether it is a creature or a spell.';
const EFFECT = 'What the spell does.';

const cardFace = {
  id: text('The id by which a deck names it.'),
  name: text('Its name, in English.'),
  localNames: described(
    named('LocalNames', "A card's name, by language.", z.object({ bg: text('In Bulgarian.') })),
    'Its name in other languages.',
  ),
  cost: int('The mana that it costs.'),
};
const spellFace = { ...cardFace, kind: described(z.literal('spell'), KIND) };

const cardSchema = named(
  'Card',
  'A card of the catalog.',
  z.union([
    named(
      'CreatureCard',
      'A creature.',
      z.object({
        ...cardFace,
        kind: described(z.literal('creature'), KIND),
        attack,
        life: int('The life that it begins with.'),
      }),
    ),
    named(
      'DamageSpellCard',
      'A spell that hurts a creature or the enemy hero.',
      z.object({
        ...spellFace,
        effect: described(z.literal('damage'), EFFECT),
        damage: int('The life that it takes.'),
      }),
    ),
    named(
      'ControlSpellCard',
      'A spell that destroys or freezes a creature.',
      z.object({ ...spellFace, effect: described(z.enum(['destroy', 'freeze']), EFFECT) }),
    ),
  ]),
);

const starterDeckSchema = named(
  'StarterDeck',
  'A deck that anyone may play.',
  z.object({
    id: text("The deck's id."),
    name: text("The deck's name."),
    cards: list(z.string(), DECK_CARDS),
  }),
);

const manaStepSchema = named(
  'ManaStep',
  'The mana of some turns.',
  z.object({
    fromTurn: int("The first of a player's own turns to have it."),
    mana: int('The mana.'),
  }),
);

const limitsSchema = named(
  'Limits',
  'The numbers of the rules.',
  z.object({
    fewestDeckCards: int('The fewest cards in a deck.'),
    mostDeckCards: int('The most cards in a deck.'),
    mostCopies: int('The most copies of one card in a deck.'),
    mostHandCards: int('The most cards in a hand.'),
    mostCreatures: int('The most creatures on a side.'),
    heroLife: int('The life that a hero begins with.'),
    firstPlayerCards: int('The cards dealt to the player who begins.'),
    secondPlayerCards: int('The cards dealt to the other.'),
    idlePenalty: int('The life lost by a turn in which no card was played.'),
    manaSteps: list(manaStepSchema, 'How mana grows with the turns.'),
    mostTurnSeconds: int('The longest time limit for a turn.'),
  }),
);

export const catalogSchema = named(
  'Catalog',
  'The cards, the starter decks and the numbers of the game.',
  z.object({
    cards: list(cardSchema, 'Every card.'),
    starterDecks: list(starterDeckSchema, 'The decks that anyone may play.'),
    limits: described(limitsSchema, 'The limits of a deck, and the numbers of a match.'),
  }),
);
export type Catalog = z.infer<typeof catalogSchema>;
