import type { Fields, GroupGlossary } from '../glossary.ts';
import { OTHER_ID, PLAYER_ID } from './examples.ts';

const HERO_ID = "The hero's id.";
const DECK_ID = "The deck's id.";
const DECK = "The id of one of the caller's decks, or of a starter deck such as `wildfire`.";
const TARGET = 'The id of a creature, or `hero` for the enemy hero.';

const deckFields: Fields = {
  name: "The deck's name.",
  cards: 'The catalog ids of its cards, with none more than 3 times.',
};

const copyFields: Fields = {
  id: 'Names this one card in moves. It tells nothing of the card or of its place in the deck.',
  catalogId: 'Which card of the catalog it is.',
};

const hiddenCard: Fields = { card: ['The card; null for all but its owner.', 'Copy'] };

const CARDS = [
  'barn-cat',
  'hill-bandit',
  'snow-lynx',
  'bell-mummer',
  'raid-chief',
  'cave-bear',
  'hail-serpent',
  'flame-lash',
  'thin-ice',
  'hoarfrost',
];
const PAIRS = { name: 'Pairs', cards: CARDS.flatMap((card) => [card, card]) };
const SIDE = { life: 40, turn: 1, deckSize: 19, handSize: 1, board: [] };

export const cards: GroupGlossary = {
  about: "Two heroes fight with decks of creatures and spells, and neither sees the other's hand.",
  operations: {
    'create-hero': {
      description: 'A hero owns decks, and gives its name to their side in a match.',
      body: 'HeroRequest',
      reply: 'Hero',
    },
    'list-heroes': { description: 'A starter deck needs no hero.', page: 'Hero' },
    'create-deck': {
      description: 'The hero must be yours, and every card must be in the catalog.',
      id: HERO_ID,
      body: 'DeckRequest',
      reply: 'Deck',
    },
    'list-decks': {
      description: 'The catalog lists the starter decks.',
      id: HERO_ID,
      page: 'Deck',
    },
    'replace-deck': {
      description: 'The deck keeps its id and its hero.',
      id: DECK_ID,
      body: 'DeckRequest',
      reply: 'Deck',
    },
    'remove-deck': { description: "Only the deck's owner may do this.", id: DECK_ID },
  },
  examples: {
    StartRequest: { setup: {}, bots: 1 },
    Match: {
      seats: [
        { player: PLAYER_ID, name: 'Ada' },
        { player: null, name: 'Bot' },
      ],
    },
  },
  models: {
    Setup: {
      about: 'The settings of a card game. `entry` and the seating fields can say the same.',
      fields: {
        deck: `The host's deck, in place of an \`entry\`. ${DECK}`,
        opponent: ['Who has the other seat, in place of the seating fields.', 'Opponent'],
        turnSeconds: 'A limit on each turn that takes effect only if the rival claims it.',
      },
    },
    Opponent: {
      about: 'Who plays against the host.',
      fields: { kind: 'Which kind of opponent this is.' },
      variants: {
        hotseat: {
          about: 'The caller holds both seats.',
          fields: { deck: "The second seat's deck." },
        },
        player: {
          about: 'The match waits for a player.',
          fields: { listed: 'True shows it in the lobby.' },
        },
        bot: { about: 'The bot plays.', fields: { deck: 'Its deck; by default `wildfire`.' } },
      },
    },
    Entry: {
      about: 'What a player brings.',
      fields: { deck: DECK },
      example: { deck: 'wildfire' },
    },
    JoinRequest: {
      about: 'A request for a seat, with either `entry` or `deck`.',
      fields: { deck: DECK },
    },
    Listing: {
      about: 'A card game that waits for a player.',
      fields: { hero: "The name of the host's hero." },
      fieldExamples: { hero: 'Marko' },
    },
    Move: {
      about: 'A move in a card game.',
      fields: { type: 'Which move this is.' },
      variants: {
        play: {
          about: 'Plays a card from the hand.',
          fields: { card: "The card's id in the hand.", target: `For a spell only. ${TARGET}` },
        },
        attack: {
          about: 'Attacks with a creature.',
          fields: { attacker: 'The id of a creature of yours that is ready.', target: TARGET },
        },
        'end-turn': { about: 'Ends the turn. It costs life if no card was played.' },
        concede: { about: 'Gives up, at any time.' },
        'claim-timeout': { about: "Wins against a rival who is past the setup's time limit." },
      },
      example: { type: 'end-turn' },
    },
    View: {
      about: 'The table, as one seat may see it.',
      fields: { activeSeat: 'Whose turn it is.', players: ['The two sides, by seat.', 'Side[]'] },
      example: {
        activeSeat: 0,
        players: [
          { ...SIDE, hero: 'Ada', mana: 3, hand: [{ id: 'a42', catalogId: 'barn-cat' }] },
          { ...SIDE, hero: 'Bot', mana: 0, hand: null },
        ],
      },
    },
    Side: {
      about: "One player's side of the table.",
      fields: {
        hero: "The hero's name.",
        life: "The hero's life. It loses at 0 or less.",
        mana: 'The mana left in this turn; 0 for the waiting player.',
        turn: "The count of this player's own turns.",
        deckSize: 'How many cards are left to draw.',
        handSize: 'How many cards are in the hand.',
        hand: ["The hand; null for any seat but the viewer's.", 'Copy[]'],
        board: ['The creatures in play.', 'Creature[]'],
      },
    },
    Copy: { about: 'One physical card.', fields: copyFields },
    Creature: {
      about: 'A creature in play.',
      fields: {
        ...copyFields,
        attack: 'The damage that it deals.',
        life: 'The life that it has left.',
        ready: "Whether it may attack in its owner's present or coming turn.",
        frozen: 'Whether a spell keeps it from attacking.',
      },
    },
    Event: {
      about: 'Something that happened in a card game.',
      fields: {
        seat: 'Who acts, or whose hero or creature is affected.',
        creature: ['The creature.', 'Copy'],
        target: ['A creature, or `hero` for the enemy hero.', 'Copy'],
        damage: 'The life that was lost.',
        life: 'The life that is left.',
      },
      variants: {
        'first-player-chosen': { about: 'The toss picked who begins.' },
        'turn-started': {
          about: 'A turn began.',
          fields: { turn: "The count of this player's own turns.", mana: 'The mana for it.' },
        },
        'card-drawn': { about: 'A player drew a card.', fields: hiddenCard },
        'card-discarded': { about: 'A drawn card did not fit in the hand.', fields: hiddenCard },
        'deck-empty': { about: 'There was no card to draw.' },
        'creature-played': { about: 'A creature came into play.' },
        'spell-cast': { about: 'A player cast a spell.', fields: { card: ['The spell.', 'Copy'] } },
        'creature-attacked': { about: 'A creature made an attack.' },
        'creature-damaged': { about: 'A creature lost life.' },
        'creature-died': { about: 'A creature died.' },
        'creature-frozen': { about: 'A creature was frozen.' },
        'creature-thawed': { about: 'A creature is no longer frozen.' },
        'hero-damaged': { about: 'A hero lost life to an attack or a spell.' },
        'hero-penalised': { about: 'A hero lost life for a turn in which no card was played.' },
        'turn-ended': { about: 'A turn ended.' },
        'hero-defeated': { about: 'A hero has no life left.' },
        conceded: { about: 'A player gave up.' },
        'timed-out': { about: 'A player ran out of time.' },
        'game-won': { about: 'A player won.' },
      },
      example: { type: 'turn-started', seat: 0, turn: 1, mana: 3 },
    },
    HeroRequest: {
      about: 'A hero to create.',
      fields: { name: 'Its name.' },
      example: { name: 'Marko' },
    },
    Hero: {
      about: 'A hero, who owns decks.',
      fields: { id: HERO_ID, name: 'Its name.' },
      example: { id: OTHER_ID, name: 'Marko' },
    },
    DeckRequest: { about: 'A deck to store.', fields: deckFields, example: PAIRS },
    Deck: {
      about: 'A stored deck.',
      fields: { ...deckFields, id: DECK_ID, hero: "Its hero's id." },
      example: { id: '71c5e2a90d4b48f3a6820b9e5c3d1f47', hero: OTHER_ID, ...PAIRS },
    },
    Catalog: {
      about: 'The cards, the starter decks and the numbers of the game.',
      fields: {
        cards: ['Every card.', 'Card[]'],
        starterDecks: ['The decks that anyone may play.', 'StarterDeck[]'],
        limits: ['The numbers of the rules.', 'Limits'],
      },
    },
    Card: {
      about: 'A card of the catalog.',
      fields: {
        id: 'The id by which a deck names it.',
        name: 'Its name, in English.',
        localNames: ['Its name in other languages.', 'LocalNames'],
        cost: 'The mana that it costs.',
        kind: 'Whether it is a creature or a spell.',
        effect: 'What the spell does.',
      },
      variants: {
        creature: {
          about: 'A creature.',
          fields: { attack: 'The damage that it deals.', life: 'The life that it begins with.' },
        },
        'damage-spell': {
          about: 'A spell that hurts a creature or the enemy hero.',
          fields: { damage: 'The life that it takes.' },
        },
        'control-spell': { about: 'A spell that destroys or freezes a creature.' },
      },
    },
    LocalNames: { about: "A card's name, by language.", fields: { bg: 'In Bulgarian.' } },
    StarterDeck: { about: 'A deck that anyone may play.', fields: { ...deckFields, id: DECK_ID } },
    Limits: {
      about: 'The numbers of the rules.',
      fields: {
        fewestDeckCards: 'The fewest cards in a deck.',
        mostDeckCards: 'The most cards in a deck.',
        mostCopies: 'The most copies of one card in a deck.',
        mostHandCards: 'The most cards in a hand.',
        mostCreatures: 'The most creatures on a side.',
        heroLife: 'The life that a hero begins with.',
        firstPlayerCards: 'The cards dealt to the player who begins.',
        secondPlayerCards: 'The cards dealt to the other.',
        idlePenalty: 'The life lost by a turn in which no card was played.',
        manaSteps: ['How mana grows with the turns.', 'ManaStep[]'],
        mostTurnSeconds: 'The longest time limit for a turn.',
      },
    },
    ManaStep: {
      about: 'The mana of some turns.',
      fields: { fromTurn: "The first of a player's own turns to have it.", mana: 'The mana.' },
    },
  },
};
