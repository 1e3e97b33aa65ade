import type { ReactNode } from 'react';
import { browserStore } from '../browser/storage.ts';
import { Alert } from '../ui/messages.tsx';

export function StorageWarning(): ReactNode {
  if (browserStore.isAllowed()) return null;
  return (
    <Alert>
      This browser does not let the page store anything, so it forgets its player when this tab is
      closed or reloaded. To come back, make a token on your player page and keep a copy.
    </Alert>
  );
}
