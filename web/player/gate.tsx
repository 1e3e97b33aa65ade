import type { ComponentChildren, VNode } from 'preact';
import { Cover } from '../art/cover.tsx';
import { browserStore } from '../lib/storage.ts';
import { Title } from '../ui/layout.tsx';
import { Alert } from '../ui/messages.tsx';

/** The frame of every screen on the way in. */
export function Gate({ title, children }: { title: string; children: ComponentChildren }): VNode {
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

export function StorageWarning(): VNode | null {
  if (browserStore.isAllowed()) return null;
  return (
    <Alert>
      This browser does not let the page store anything, so it forgets its player when this tab is
      closed or reloaded. To come back, make a token on your player page and keep a copy.
    </Alert>
  );
}
