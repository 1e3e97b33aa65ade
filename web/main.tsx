// The bundler writes the call of `start`, with what it knows of the project.
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { loadScreens } from './app/games.ts';
import { SiteContext, type SiteOptions } from './app/site.ts';
import { keepFocusNearby } from './browser/keep-focus.ts';
import { guardAgainstRepeats } from './browser/repeat-guard.ts';
import { TurnkeepProvider } from './react/provider.tsx';
import './style.css';

export function start(site: SiteOptions): void {
  guardAgainstRepeats();
  keepFocusNearby();
  const screens = loadScreens(site);
  createRoot(document.body).render(
    <TurnkeepProvider url={location.origin}>
      <SiteContext.Provider value={site}>
        <App screens={screens} />
      </SiteContext.Provider>
    </TurnkeepProvider>,
  );
}
