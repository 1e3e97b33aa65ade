import type { VNode } from 'preact';
import { linkTo } from '../lib/route.ts';
import { Title } from '../ui/layout.tsx';
import { GAMES } from './games.ts';
import { MatchList } from './match-list.tsx';

export function HomePage({ name }: { name: string }): VNode {
  return (
    <>
      <div>
        <Title>{`Well met, ${name}`}</Title>
        <p class="lead">Five doors lead off this hall. Pick one.</p>
      </div>
      <ul class="doorways">
        {GAMES.map(({ id, title, tagline, Cover }) => (
          <li key={id} data-game={id}>
            <a href={linkTo(id)}>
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
