import { Cover } from '../art/cover.tsx';
import type { GameModule } from '../game/game.ts';
import { useMatch } from '../match/use-match.ts';
import { useClient } from '../session/session.ts';
import { Loaded } from '../ui/states.tsx';
import { MapsPage } from './maps-page.tsx';
import { Rules } from './rules.tsx';
import { RunScreen } from './run-screen.tsx';

export const dungeon: GameModule = {
  id: 'dungeon',
  title: 'Dungeon',
  tagline: 'Map the dark room by room, and carry out all the treasure you can.',
  icon: 'door',
  Cover: () => <Cover landscape="keep" looks={[{ headgear: 'helmet', weapon: 'sword' }]} />,
  tabs: [{ slug: 'new', label: 'New run', Page: MapsPage }],
  Rules,
  winVerb: 'escapes',
  MatchPage: ({ id }) => (
    <Loaded from={useMatch(useClient().dungeon, id)}>
      {(live) => live.match.view && <RunScreen live={live} view={live.match.view} />}
    </Loaded>
  ),
};
