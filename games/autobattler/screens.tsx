import { defineScreens } from 'turnkeep/react';
import { Cover } from 'turnkeep/ui';
import type { Game } from './screens/api.ts';
import { FightScreen } from './screens/fight-screen.tsx';
import { HeroesPage } from './screens/heroes-page.tsx';
import { LOOKS } from './screens/portrait.tsx';
import { Rules } from './screens/rules.tsx';
import { StatisticsPage } from './screens/statistics-page.tsx';
import './screens/autobattler.css';

export default defineScreens<Game>({
  tagline: 'Raise a hero, spend its points, and climb the ladder for gold.',
  icon: 'shield',
  hue: 212,
  Cover: () => <Cover landscape="peaks" looks={[LOOKS.warrior, LOOKS.mage]} />,
  tabs: [
    { slug: 'heroes', label: 'Heroes', Page: HeroesPage, replacesPlay: true },
    { slug: 'statistics', label: 'Statistics', Page: StatisticsPage },
  ],
  Rules,
  MatchScreen: FightScreen,
});
