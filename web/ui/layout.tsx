import { useId, type ReactNode } from 'react';

interface PanelProps {
  title: string;
  /** Sits opposite the title. */
  aside?: ReactNode;
  /** A screen reader says when the title changes. */
  isLive?: boolean;
  children: ReactNode;
}

/**
 * A framed section with a heading.
 *
 * @example
 * <Panel title="Market">{goods}</Panel>
 */
export function Panel({ title, aside, isLive, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className="panel stack" aria-labelledby={id}>
      <div className="row spread">
        <h2 id={id} aria-live={isLive ? 'polite' : undefined}>
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Tabs(props: {
  label: string;
  links: { label: string; href: string; isCurrent: boolean }[];
}): ReactNode {
  return (
    <nav className="tabs" aria-label={props.label}>
      {props.links.map(({ label, href, isCurrent }) => (
        <a key={href} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

/**
 * Headline numbers, by their labels.
 *
 * @example
 * <Figures of={{ Gold: hero.gold, Wins: hero.wins }} />
 */
export function Figures({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
