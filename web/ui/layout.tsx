import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useId } from 'preact/hooks';
import { Icon } from '../art/icon.tsx';
import type { IconName } from '../art/icons.ts';

interface PanelProps {
  title: string;
  /** Sits opposite the title. */
  aside?: ComponentChildren;
  /** A screen reader says when the title changes. */
  isLive?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, aside, isLive, children }: PanelProps): VNode {
  const id = useId();
  return (
    <section class="panel stack" aria-labelledby={id}>
      <div class="row spread">
        <h2 id={id} aria-live={isLive ? 'polite' : undefined}>
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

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

export function Tabs(props: {
  label: string;
  links: { label: string; href: string; isCurrent: boolean }[];
}): VNode {
  return (
    <nav class="tabs" aria-label={props.label}>
      {props.links.map(({ label, href, isCurrent }) => (
        <a key={href} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

export function Badge(props: {
  icon?: IconName;
  tone?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <span class="badge" data-tone={props.tone}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </span>
  );
}

/** Headline numbers, by their labels. */
export function Figures({ of }: { of: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
