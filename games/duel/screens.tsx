import { defineScreens } from 'turnkeep/react';
import { Cover } from 'turnkeep/ui';
import { BattleScreen } from '../shared/screens/battle-screen.tsx';
import type { Game } from './screens/api.ts';
import { Rules } from './screens/rules.tsx';
import { lookOf, sceneOf } from './screens/scene.ts';
import { SetupPage } from './screens/setup-page.tsx';
import './screens/duel.css';

const RIVALS = [lookOf('assassin', { length: 'short' }), lookOf('knight', { length: 'long' })];

export default defineScreens<Game>({
  tagline: 'Arm two fighters, and watch them trade blows until one falls.',
  icon: 'swords',
  hue: 354,
  Cover: () => <Cover landscape="town" looks={RIVALS} />,
  tabs: [{ slug: 'new', label: 'New duel', Page: SetupPage, replacesPlay: true }],
  Rules,
  MatchScreen: (live) => <BattleScreen live={live} scene={sceneOf(live.view, live.match.events)} />,
});
