import { createContext, useContext, useEffect, type ReactNode } from 'react';
import { SiteContext } from '../app/site.ts';

/** In how many matches other people wait for the player's move. */
export const TurnsContext = createContext(0);

/** A page's heading, which also names the browser's tab. */
export function Title({ children }: { children: string }): ReactNode {
  const turns = useContext(TurnsContext);
  const site = useContext(SiteContext).title;
  useEffect(() => {
    document.title = `${turns > 0 ? `(${turns}) Your turn · ` : ''}${children} · ${site}`;
  }, [children, turns]);
  return <h1>{children}</h1>;
}
