import type { ReactNode } from 'react';
import type { Provider } from '../../api/players.ts';
import { usePlayer } from '../react/provider.tsx';
import { useTask } from '../react/use-task.ts';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';
import { redirectToProvider } from './provider-redirect.ts';

/** Each leads to a provider: to sign in, or to link an identity if there is a player already. */
export function ProviderButtons(props: { verb: string; providers: Provider[] }): ReactNode {
  const current = usePlayer();
  const task = useTask();
  if (props.providers.length === 0) return null;
  return (
    <>
      <div className="row providers">
        {props.providers.map((provider) => (
          <Button
            key={provider.issuer + provider.clientId}
            icon="person"
            isDisabled={task.isBusy}
            onClick={() => task.run(() => redirectToProvider(provider, current))}
          >
            {`${props.verb} ${provider.label}`}
          </Button>
        ))}
      </div>
      <Failure error={task.error} />
    </>
  );
}
