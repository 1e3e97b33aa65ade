import { Cover } from '../art/cover.tsx';
import { BattleScreen } from '../battle/battle-screen.tsx';
import type { GameModule } from '../game/game.ts';
import { useMatch } from '../match/use-match.ts';
import { useClient } from '../session/session.ts';
import { Loaded } from '../ui/states.tsx';
import { Rules } from './rules.tsx';
import { lookOf, sceneOf } from './scene.ts';
import { SetupPage } from './setup-page.tsx';

const BAND = [lookOf('dwarf', 'axe'), lookOf('archer', 'bow'), lookOf('demiurge', 'staff')];

export const skirmish: GameModule = {
  id: 'skirmish',
  title: 'Skirmish',
  tagline: 'A free-for-all on a line, until one fighter is left standing.',
  icon: 'banner',
  Cover: () => <Cover landscape="forest" looks={BAND} />,
  tabs: [{ slug: 'new', label: 'New skirmish', Page: SetupPage }],
  Rules,
  MatchPage: ({ id }) => (
    <Loaded from={useMatch(useClient().skirmish, id)}>
      {(live) => <BattleScreen live={live} sceneOf={sceneOf} />}
    </Loaded>
  ),
};
