import { Cover } from '../art/cover.tsx';
import { BattleScreen } from '../battle/battle-screen.tsx';
import type { GameModule } from '../game/game.ts';
import { useMatch } from '../match/use-match.ts';
import { useClient } from '../session/session.ts';
import { Loaded } from '../ui/states.tsx';
import { Rules } from './rules.tsx';
import { lookOf, sceneOf } from './scene.ts';
import { SetupPage } from './setup-page.tsx';

const RIVALS = [lookOf('assassin', { length: 'short' }), lookOf('knight', { length: 'long' })];

export const duel: GameModule = {
  id: 'duel',
  title: 'Duel',
  tagline: 'Arm two fighters, and watch them trade blows until one falls.',
  icon: 'swords',
  Cover: () => <Cover landscape="town" looks={RIVALS} />,
  tabs: [{ slug: 'new', label: 'New duel', Page: SetupPage }],
  Rules,
  MatchPage: ({ id }) => (
    <Loaded from={useMatch(useClient().duel, id)}>
      {(live) => <BattleScreen live={live} sceneOf={sceneOf} />}
    </Loaded>
  ),
};
