import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { useRoute } from '../lib/route.ts';
import { SessionContext, useSession } from '../lib/session.ts';
import { useLoad, type Loading } from '../lib/use-load.ts';
import { PlayerPage } from '../player/player-page.tsx';
import { ProviderReturn } from '../player/provider-return.tsx';
import { Welcome } from '../player/welcome.tsx';
import { ReferencePage } from '../reference/reference-page.tsx';
import { Failure } from '../ui/messages.tsx';
import { GamePage } from './game-page.tsx';
import { findGame, gamesAmong } from './games.ts';
import { Header } from './header.tsx';
import { HomePage } from './home-page.tsx';
import { NotFound } from './not-found.tsx';
import { useStoredSession } from './use-stored-session.ts';

export function App(): VNode {
  const session = useStoredSession();
  const served = useLoad(async () =>
    (await session.client.service.listGames()).items.map(({ name }) => name),
  );
  const route = useRoute();
  const screen = [session.player?.id, ...route].join('/');

  // A new screen starts at its top, for the eye and for the keyboard, as a new page would.
  const main = useRef<HTMLElement>(null);
  const firstScreen = useRef<string | null>(screen);
  useLayoutEffect(() => {
    if (firstScreen.current === screen) return;
    firstScreen.current = null;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [screen]);

  return (
    <SessionContext.Provider value={session}>
      <Header
        games={gamesAmong(served.value ?? [])}
        section={route[0]}
        onSkip={() => main.current?.focus()}
      />
      <main ref={main} class="stack loose" tabIndex={-1} data-game={findGame(route[0])?.id}>
        <ProviderReturn>
          <Screen key={screen} route={route} served={served} />
        </ProviderReturn>
      </main>
    </SessionContext.Provider>
  );
}

function Screen({
  route: [section, ...rest],
  served,
}: {
  route: string[];
  served: Loading<string[]>;
}): VNode {
  const { player } = useSession();
  const [crash] = useErrorBoundary() as [unknown, () => void];
  if (crash !== undefined) return <Failure error={crash} retry={() => location.reload()} />;
  if (section === 'api') return <ReferencePage group={rest[0]} />;
  // The route stays as it is, so a link leads to its match as soon as the visitor has a name.
  if (!player) return <Welcome isInvited={rest[0] === 'matches' && rest.length > 1} />;
  if (section === undefined) return <HomePage name={player.name} served={served} />;
  if (section === 'player') return <PlayerPage player={player} />;
  const game = findGame(section);
  const isServed = served.value?.includes(section) ?? true;
  return game && isServed ? <GamePage game={game} route={rest} /> : <NotFound />;
}
