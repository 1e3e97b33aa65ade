import type { ReactNode } from 'react';
import { Icon } from '../art/icon.tsx';
import { useObservable, useSession } from '../react/provider.tsx';

/** A request that hangs is tried again for minutes, and the page must not look dead meanwhile. */
export function SlowNotice(): ReactNode {
  if (useObservable(useSession().slowRequests) === 0) return null;
  return (
    <p className="alert floating slow" role="status">
      <Icon name="hourglass" />
      The server is slow to answer. Still trying…
    </p>
  );
}
