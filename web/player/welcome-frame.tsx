import type { ReactNode } from 'react';
import { Cover } from '../art/cover.tsx';
import { Title } from '../ui/title.tsx';

/** The frame of every screen on the way in. */
export function WelcomeFrame({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="welcome">
      <div className="cover">
        <Cover
          landscape="keep"
          looks={[
            { headgear: 'cap', weapon: 'bow' },
            { headgear: 'wizard', weapon: 'staff' },
            { headgear: 'horns', weapon: 'axe' },
            { headgear: 'plume', weapon: 'spear' },
          ]}
        />
      </div>
      <div className="stack">
        <Title>{title}</Title>
        {children}
      </div>
    </div>
  );
}
