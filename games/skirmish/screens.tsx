import { defineScreens } from 'turnkeep/react';
import { Cover } from 'turnkeep/ui';
import { BattleScreen } from '../shared/screens/battle-screen.tsx';
import type { Game } from './screens/api.ts';
import { Rules } from './screens/rules.tsx';
import { lookOf, sceneOf } from './screens/scene.ts';
import { SetupPage } from './screens/setup-page.tsx';

const BAND = [lookOf('dwarf', 'axe'), lookOf('archer', 'bow'), lookOf('demiurge', 'staff')];

export default defineScreens<Game>({
  tagline: 'A free-for-all on a line, until one fighter is left standing.',
  icon: 'banner',
  hue: 160,
  Cover: () => <Cover landscape="forest" looks={BAND} />,
  tabs: [{ slug: 'new', label: 'New skirmish', Page: SetupPage, replacesPlay: true }],
  Rules,
  MatchScreen: (live) => <BattleScreen live={live} scene={sceneOf(live.view, live.match.events)} />,
});
