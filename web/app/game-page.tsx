import type { VNode } from 'preact';
import { GameContext, useGame, type GameModule } from '../lib/game.ts';
import { linkTo } from '../lib/route.ts';
import { Tabs, Title } from '../ui/layout.tsx';
import { MatchList } from './match-list.tsx';
import { NotFound } from './not-found.tsx';

const MATCHES_TAB = {
  slug: 'matches',
  label: 'Your matches',
  Page: () => <MatchList game={useGame().id} />,
};

export function GamePage({ game, route }: { game: GameModule; route: string[] }): VNode {
  const [slug, id] = route;
  const isMatch = slug === MATCHES_TAB.slug && id !== undefined;
  return (
    <GameContext.Provider value={game}>
      {isMatch ? <game.MatchPage id={id} /> : <TabPage slug={slug} />}
    </GameContext.Provider>
  );
}

function TabPage({ slug }: { slug: string | undefined }): VNode {
  const game = useGame();
  const tabs = [...game.tabs, MATCHES_TAB];
  const current = slug === undefined ? tabs[0] : tabs.find((tab) => tab.slug === slug);
  if (!current) return <NotFound />;
  const links = tabs.map((tab) => ({
    label: tab.label,
    href: linkTo(game.id, tab.slug),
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
