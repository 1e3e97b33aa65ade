import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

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
