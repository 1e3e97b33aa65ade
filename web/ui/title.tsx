import { createContext, type VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';

/** In how many matches other people wait for the player's move. */
export const TurnsContext = createContext(0);

/** A page's heading, which also names the browser's tab. */
export function Title({ children }: { children: string }): VNode {
  const turns = useContext(TurnsContext);
  useEffect(() => {
    document.title = `${turns > 0 ? `(${turns}) Your turn · ` : ''}${children} · Turnkeep`;
  }, [children, turns]);
  return <h1>{children}</h1>;
}
