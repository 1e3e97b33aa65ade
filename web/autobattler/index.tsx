import { Cover } from '../art/cover.tsx';
import type { GameModule } from '../game/game.ts';
import { useMatch } from '../match/use-match.ts';
import { useClient } from '../session/session.ts';
import { Loaded } from '../ui/states.tsx';
import { FightScreen } from './fight-screen.tsx';
import { HeroesPage } from './heroes-page.tsx';
import { LOOKS } from './portrait.tsx';
import { Rules } from './rules.tsx';
import { StatisticsPage } from './statistics-page.tsx';

export const autobattler: GameModule = {
  id: 'autobattler',
  title: 'Autobattler',
  tagline: 'Raise a hero, spend its points, and climb the ladder for gold.',
  icon: 'shield',
  Cover: () => <Cover landscape="peaks" looks={[LOOKS.warrior, LOOKS.mage]} />,
  tabs: [
    { slug: 'heroes', label: 'Heroes', Page: HeroesPage },
    { slug: 'statistics', label: 'Statistics', Page: StatisticsPage },
  ],
  Rules,
  MatchPage: ({ id }) => (
    <Loaded from={useMatch(useClient().autobattler, id)}>
      {(live) => live.match.view && <FightScreen live={live} view={live.match.view} />}
    </Loaded>
  ),
};
