import { useState, type ReactNode } from 'react';

interface DisclosureProps {
  className?: string;
  summary: ReactNode;
  children: ReactNode;
}

/** Draws its content only while open, since a recursive schema has no end. */
export function Disclosure({ className, summary, children }: DisclosureProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className="stack tight">{children}</div>}
    </details>
  );
}
