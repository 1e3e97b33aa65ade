import type { ComponentChildren, VNode } from 'preact';
import { Cover } from '../art/cover.tsx';
import { Title } from '../ui/title.tsx';

/** The frame of every screen on the way in. */
export function WelcomeFrame({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="welcome">
      <div class="cover">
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
      <div class="stack">
        <Title>{title}</Title>
        {children}
      </div>
    </div>
  );
}
