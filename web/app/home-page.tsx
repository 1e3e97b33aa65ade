import type { ReactNode } from 'react';
import { linkToGame } from '../browser/route.ts';
import { GameCover } from '../game/game-cover.tsx';
import { tintOf, useGames } from '../game/game.ts';
import { InboxPanel } from '../inbox/inbox-panel.tsx';
import { Title } from '../ui/title.tsx';
import { MatchList } from './match-list.tsx';

export function HomePage({ name }: { name: string }): ReactNode {
  return (
    <>
      <div>
        <Title>{`Well met, ${name}`}</Title>
        <p className="lead">Pick a game.</p>
      </div>
      <InboxPanel />
      <ul className="game-list">
        {useGames().map((game) => (
          <li key={game.id} {...tintOf(game)}>
            <a href={linkToGame(game.id)}>
              <GameCover game={game} />
              <div>
                <h2>{game.title}</h2>
                <p>{game.tagline}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <MatchList />
    </>
  );
}
