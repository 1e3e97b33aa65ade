import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon } from '../art/icon.tsx';
import { linkTo, linkToGame, type Route } from '../browser/route.ts';
import { useGames } from '../game/game.ts';
import { useMedia } from '../hooks/use-media.ts';
import { isText, useStored } from '../hooks/use-stored.ts';
import { useSession } from '../session/session.ts';
import { Button } from '../ui/button.tsx';

export function Header({ route, onSkip }: { route: Route; onSkip: () => void }): VNode {
  const { player } = useSession();
  const places = [
    ...useGames().map((game) => ({
      ...game,
      href: linkToGame(game.id),
      isCurrent: game.id === route.game,
    })),
    {
      id: 'api',
      title: 'API',
      icon: 'scroll',
      href: linkTo('api'),
      isCurrent: route.page === 'api',
    } as const,
  ];
  return (
    <header class="masthead">
      <button type="button" class="button skip" onClick={onSkip}>
        Skip to the content
      </button>
      <a class="brand" href={linkTo()}>
        <Icon name="keep" />
        Turnkeep
      </a>
      <nav aria-label="Games">
        {places.map(({ id, title, icon, href, isCurrent }) => (
          <a key={href} href={href} data-game={id} aria-current={isCurrent ? 'page' : undefined}>
            <Icon name={icon} />
            {title}
          </a>
        ))}
      </nav>
      {player && (
        <a class="whoami" href={linkTo('player')}>
          <Icon name="person" />
          <span>{player.name}</span>
        </a>
      )}
      <ThemeButton />
    </header>
  );
}

/** The system's theme holds until this is pressed. */
function ThemeButton(): VNode {
  const [theme, setTheme] = useStored('theme', isText);
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  const isSystemDark = useMedia('(prefers-color-scheme: dark)');
  const isDark = theme ? theme === 'dark' : isSystemDark;
  const other = isDark ? 'light' : 'dark';
  return (
    <Button
      tone="quiet"
      icon={isDark ? 'sun' : 'moon'}
      label={`Use the ${other} theme`}
      onClick={() => setTheme(other)}
    />
  );
}
