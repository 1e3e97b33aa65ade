import { useContext, useLayoutEffect, type ReactNode } from 'react';
import { Icon } from '../art/icon.tsx';
import { linkTo, linkToGame, type Route } from '../browser/route.ts';
import { tintOf, useGames } from '../game/game.ts';
import { useMedia } from '../hooks/use-media.ts';
import { isText, useStored } from '../hooks/use-stored.ts';
import { usePlayer } from '../react/provider.tsx';
import { Button } from '../ui/button.tsx';
import { SiteContext } from './site.ts';

export function Header({ route, onSkip }: { route: Route; onSkip: () => void }): ReactNode {
  const { player } = usePlayer();
  const places = [
    ...useGames().map((game) => ({
      ...game,
      tint: tintOf(game),
      href: linkToGame(game.id),
      isCurrent: game.id === route.game,
    })),
    {
      tint: undefined,
      title: 'API',
      icon: 'scroll',
      href: linkTo('api'),
      isCurrent: route.page === 'api',
    } as const,
  ];
  return (
    <header className="masthead">
      <button type="button" className="button skip" onClick={onSkip}>
        Skip to the content
      </button>
      <a className="brand" href={linkTo()}>
        <Icon name="keep" />
        {useContext(SiteContext).title}
      </a>
      <nav aria-label="Games">
        {places.map(({ tint, title, icon, href, isCurrent }) => (
          <a key={href} href={href} {...tint} aria-current={isCurrent ? 'page' : undefined}>
            <Icon name={icon} />
            {title}
          </a>
        ))}
      </nav>
      {player && (
        <a className="whoami" href={linkTo('player')}>
          <Icon name="person" />
          <span>{player.name}</span>
        </a>
      )}
      <ThemeButton />
    </header>
  );
}

/** The system's theme holds until this is pressed. */
function ThemeButton(): ReactNode {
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
