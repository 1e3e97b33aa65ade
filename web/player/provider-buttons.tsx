import type { VNode } from 'preact';
import type { Provider } from '../../api/players.ts';
import { useTask } from '../hooks/use-task.ts';
import { useSession } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';
import { redirectToProvider } from './provider-redirect.ts';

/** Each leads to a provider: to sign in, or to link an identity if there is a player already. */
export function ProviderButtons(props: { verb: string; providers: Provider[] }): VNode | null {
  const session = useSession();
  const task = useTask();
  if (props.providers.length === 0) return null;
  return (
    <>
      <div class="row providers">
        {props.providers.map((provider) => (
          <Button
            key={provider.issuer + provider.clientId}
            icon="person"
            isDisabled={task.isBusy}
            onClick={() => task.run(() => redirectToProvider(provider, session))}
          >
            {`${props.verb} ${provider.label}`}
          </Button>
        ))}
      </div>
      <Failure error={task.error} />
    </>
  );
}
