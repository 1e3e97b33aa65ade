import type { VNode } from 'preact';
import { linkToGame, matchIdIn, type Route } from '../browser/route.ts';
import { GameContext, useGame, type Game, type GameModule } from '../game/game.ts';
import { RatingsPage } from '../ratings/ratings-page.tsx';
import { Panel, Tabs } from '../ui/layout.tsx';
import { Title } from '../ui/title.tsx';
import { MatchList } from './match-list.tsx';
import { NotFound } from './not-found.tsx';

type Tab = GameModule['tabs'][number];

const RATINGS_TAB: Tab = { slug: 'ratings', label: 'Ratings', Page: RatingsPage };

const COMMON_TABS: Tab[] = [
  { slug: 'matches', label: 'Your matches', Page: () => <MatchList game={useGame().id} /> },
  { slug: 'rules', label: 'Rules', Page: RulesPage },
];

export function GamePage({ game, route }: { game: Game; route: Route }): VNode {
  const id = matchIdIn(route);
  return (
    <GameContext.Provider value={game}>
      {id === undefined ? <TabPage slug={route.rest[0]} /> : <game.MatchPage id={id} />}
    </GameContext.Provider>
  );
}

function TabPage({ slug }: { slug: string | undefined }): VNode {
  const game = useGame();
  const tabs = [...game.tabs, ...(game.description.rated ? [RATINGS_TAB] : []), ...COMMON_TABS];
  const current = slug === undefined ? tabs[0] : tabs.find((tab) => tab.slug === slug);
  if (!current) return <NotFound />;
  const links = tabs.map((tab) => ({
    label: tab.label,
    href: linkToGame(game.id, tab.slug),
    isCurrent: tab === current,
  }));
  return (
    <>
      <div class="game-heading">
        <span class="cover">
          <game.Cover />
        </span>
        <div>
          <Title>{game.title}</Title>
          <p class="lead">{game.tagline}</p>
        </div>
      </div>
      <Tabs label={game.title} links={links} />
      <current.Page />
    </>
  );
}

function RulesPage(): VNode {
  const { Rules } = useGame();
  return (
    <Panel title="How to play">
      <div class="prose measure">
        <Rules />
      </div>
    </Panel>
  );
}
