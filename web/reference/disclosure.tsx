import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface DisclosureProps {
  class?: string;
  summary: ComponentChildren;
  children: ComponentChildren;
}

/** Draws its content only while open, since a recursive schema has no end. */
export function Disclosure({ class: className, summary, children }: DisclosureProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="stack tight">{children}</div>}
    </details>
  );
}
