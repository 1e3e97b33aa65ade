import { defineScreens } from 'turnkeep/react';
import type metagame from './metagame.ts';
import { Board } from './screens/board.tsx';
import { Collection } from './screens/collection.tsx';
import { DeckField } from './screens/deck-field.tsx';
import { Ladder } from './screens/ladder.tsx';
import './screens/arena.css';

export default defineScreens<typeof metagame>({
  tagline: 'Buy packs, build a deck of three, and win coins.',
  icon: 'hand',
  hue: 150,
  Board,
  Entry: DeckField,
  tabs: [
    { slug: 'collection', label: 'Collection', Page: Collection },
    { slug: 'ladder', label: 'Ladder', Page: Ladder },
  ],

  // The card leaves the hand at once.
  predict: (view, { card }) => ({
    ...view,
    hand: view.hand && view.hand.toSpliced(view.hand.indexOf(card), 1),
  }),
});
