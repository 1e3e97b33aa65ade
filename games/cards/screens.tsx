import { defineScreens } from 'turnkeep/react';
import type { Game } from './screens/api.ts';
import { DeckField } from './screens/deck-field.tsx';
import { DecksPage } from './screens/decks-page.tsx';
import { Fan } from './screens/fan.tsx';
import { MatchScreen } from './screens/match-screen.tsx';
import { Rules } from './screens/rules.tsx';
import './screens/card.css';
import './screens/card-table.css';
import './screens/rivals-turn.css';
import './screens/deck-builder.css';

export default defineScreens<Game>({
  tagline: 'Build a deck, then outplay the bot, a friend or a stranger.',
  icon: 'hand',
  hue: 272,
  Cover: Fan,
  tabs: [{ slug: 'decks', label: 'Decks', Page: DecksPage }],
  Rules,
  Entry: DeckField,
  MatchScreen,
  // A starter deck's hero has its player's name.
  describeHost: ({ host, hero }) =>
    !hero || hero === host.name ? host.name : `${host.name}, as ${hero}`,
});
