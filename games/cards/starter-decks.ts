export interface StarterDeck {
  id: string;
  name: string;
  cards: string[];
}

function copies(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([id, count]) => Array<string>(count).fill(id));
}

export const STARTER_DECKS: readonly StarterDeck[] = [
  {
    // Frail creatures that hit hard, and fire to finish the hero.
    id: 'wildfire',
    name: 'Wildfire',
    cards: copies({
      'ember-moth': 2,
      'hill-bandit': 3,
      'fire-dancer': 3,
      'ash-wolf': 3,
      'raid-chief': 3,
      'night-hag': 2,
      'storm-rider': 3,
      'sun-drake': 2,
      'hot-coal': 2,
      'sling-shot': 2,
      'flame-lash': 3,
      'noon-blaze': 1,
      'thin-ice': 1,
    }),
  },
  {
    // Freezes or destroys each threat, behind creatures that outlast their fights.
    id: 'deep-winter',
    name: 'Deep Winter',
    cards: copies({
      'reed-sentry': 3,
      'snow-lynx': 3,
      'moss-turtle': 1,
      'river-nymph': 3,
      'ice-warden': 3,
      'hail-serpent': 3,
      'hot-coal': 2,
      'sling-shot': 3,
      icicle: 3,
      'thin-ice': 2,
      hoarfrost: 2,
      'north-wind': 2,
    }),
  },
  {
    // Holds on until the mana comes, then fields the largest creatures.
    id: 'old-mountain',
    name: 'Old Mountain',
    cards: copies({
      'barn-cat': 3,
      'wild-goat': 3,
      'moss-turtle': 3,
      'bell-mummer': 3,
      'cave-bear': 3,
      'elder-oak': 3,
      'stone-giant': 3,
      'hot-coal': 3,
      'sling-shot': 3,
      rockslide: 3,
    }),
  },
];
