import type { VNode } from 'preact';
import { linkToGame } from '../browser/route.ts';
import { useGames } from '../game/game.ts';
import { InboxPanel } from '../inbox/inbox-panel.tsx';
import { Title } from '../ui/title.tsx';
import { MatchList } from './match-list.tsx';

export function HomePage({ name }: { name: string }): VNode {
  return (
    <>
      <div>
        <Title>{`Well met, ${name}`}</Title>
        <p class="lead">Pick a game.</p>
      </div>
      <InboxPanel />
      <ul class="game-list">
        {useGames().map(({ id, title, tagline, Cover }) => (
          <li key={id} data-game={id}>
            <a href={linkToGame(id)}>
              <span class="cover">
                <Cover />
              </span>
              <div>
                <h2>{title}</h2>
                <p>{tagline}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <MatchList />
    </>
  );
}
