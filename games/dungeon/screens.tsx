import { defineScreens } from 'turnkeep/react';
import { Cover } from 'turnkeep/ui';
import type { Game } from './screens/api.ts';
import { MapsPage } from './screens/maps-page.tsx';
import { Rules } from './screens/rules.tsx';
import { RunScreen } from './screens/run-screen.tsx';
import { MAPS_TAB } from './screens/use-map-link.ts';
import './screens/dungeon.css';

export default defineScreens<Game>({
  tagline: 'Map the dark room by room, and carry out all the treasure you can.',
  icon: 'door',
  hue: 28,
  Cover: () => <Cover landscape="keep" looks={[{ headgear: 'helmet', weapon: 'sword' }]} />,
  tabs: [{ slug: MAPS_TAB, label: 'New run', Page: MapsPage, replacesPlay: true }],
  Rules,
  winVerb: 'escapes',
  MatchScreen: RunScreen,
});
