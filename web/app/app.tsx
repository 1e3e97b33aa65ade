import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { isLoopback } from '../../api/secure-url.ts';
import { matchIdIn, useRoute, type Route } from '../browser/route.ts';
import { GamesContext, type Game } from '../game/game.ts';
import { useLoad, type Loading } from '../hooks/use-load.ts';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { EMPTY_INBOX, InboxContext, yourTurnsIn } from '../inbox/inbox.ts';
import { Notices } from '../inbox/notices.tsx';
import { useInbox } from '../inbox/use-inbox.ts';
import { PlayerPage } from '../player/player-page.tsx';
import { ProviderReturn } from '../player/provider-return.tsx';
import { Welcome } from '../player/welcome.tsx';
import { ReferencePage } from '../reference/reference-page.tsx';
import { SessionContext, useSession } from '../session/session.ts';
import { useStoredSession } from '../session/use-stored-session.ts';
import { Failure } from '../ui/messages.tsx';
import { Loaded } from '../ui/states.tsx';
import { TurnsContext } from '../ui/title.tsx';
import { GamePage } from './game-page.tsx';
import { withScreens } from './games.ts';
import { Header } from './header.tsx';
import { HomePage } from './home-page.tsx';
import { NotFound } from './not-found.tsx';

export function App(): VNode {
  return (
    <SessionContext.Provider value={useStoredSession()}>
      <Shell />
    </SessionContext.Provider>
  );
}

function Shell(): VNode {
  const { client, player } = useSession();
  const served = useLoad(async () => (await client.service.listGames()).items.map(withScreens));
  const games = served.value ?? [];
  // An author who comes back from their editor may have changed a game's schemas.
  useWindowEvent('focus', () => void (isLoopback(location.origin) && served.reload()));
  const inbox = useInbox(player !== undefined && games.some(({ WithEntry }) => WithEntry));
  const route = useRoute();
  const screen = JSON.stringify([player?.id, route]);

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
    <GamesContext.Provider value={games}>
      <InboxContext.Provider value={inbox}>
        <TurnsContext.Provider value={yourTurnsIn(inbox ?? EMPTY_INBOX).length}>
          <Header route={route} onSkip={() => main.current?.focus()} />
          <main ref={main} class="stack loose" tabIndex={-1} data-game={route.game}>
            <ProviderReturn>
              <Screen key={screen} route={route} served={served} />
            </ProviderReturn>
          </main>
          <Notices openMatch={matchIdIn(route)} />
        </TurnsContext.Provider>
      </InboxContext.Provider>
    </GamesContext.Provider>
  );
}

function Screen({ route, served }: { route: Route; served: Loading<Game[]> }): VNode {
  const { player } = useSession();
  const [crash] = useErrorBoundary() as [unknown, () => void];
  if (crash !== undefined) return <Failure error={crash} retry={() => location.reload()} />;
  if (route.page === 'api') return <ReferencePage group={route.rest[0]} />;
  // The route stays as it is, so a link leads to its match as soon as the visitor has a name.
  if (!player) return <Welcome isInvited={matchIdIn(route) !== undefined} />;
  if (route.page === 'player') return <PlayerPage player={player} />;
  return (
    <Loaded from={served}>
      {(games) => {
        if (route.game === undefined) return <HomePage name={player.name} />;
        const game = games.find(({ id }) => id === route.game);
        return game ? <GamePage game={game} route={route} /> : <NotFound />;
      }}
    </Loaded>
  );
}
