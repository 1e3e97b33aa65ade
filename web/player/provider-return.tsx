import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError } from '../../api/client.ts';
import { useLoad } from '../hooks/use-load.ts';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { useSession } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { Alert, Failure } from '../ui/messages.tsx';
import { Loaded, Spinner } from '../ui/states.tsx';
import { NameForm, type Newcomer } from './name-form.tsx';
import { idTokenFrom, takeArrival, type Trip } from './provider-redirect.ts';
import { Gate } from './welcome-frame.tsx';

/** Holds the screen back while a visitor who returns from a provider is signed in. */
export function ProviderReturn({ children }: { children: ComponentChildren }): VNode {
  const [arrival, setArrival] = useState(takeArrival);
  const close = (): void => setArrival(undefined);
  useWindowEvent('hashchange', () => {
    if (location.hash !== arrival?.trip?.hash) close();
  });
  if (!arrival) return <>{children}</>;
  const { trip, answer } = arrival;
  const verb = trip?.linksTo === undefined ? 'Sign in with' : 'Link';
  return (
    <Gate title={trip ? `${verb} ${trip.provider.label}` : 'Sign in'}>
      {trip ? (
        <Redeem trip={trip} answer={answer} onDone={close} />
      ) : (
        <Alert>This sign-in is over, or began in another tab. Go back and begin again.</Alert>
      )}
      <div>
        <Button icon="back" onClick={close}>
          Go back
        </Button>
      </div>
    </Gate>
  );
}

interface StepProps {
  trip: Trip;
  onDone: () => void;
}

/** A provider's code works once, so this step offers no second try. */
function Redeem({ answer, ...step }: StepProps & { answer: URLSearchParams }): VNode {
  const { value: idToken, error } = useLoad(() => idTokenFrom(step.trip, answer));
  if (idToken === undefined) return error === undefined ? <Spinner /> : <Failure error={error} />;
  const Step = step.trip.linksTo === undefined ? SignIn : Link;
  return <Step {...step} idToken={idToken} />;
}

function SignIn({ trip, idToken, onDone }: StepProps & { idToken: string }): VNode {
  const { client, enter } = useSession();

  async function signIn(fields: Newcomer | { existingOnly: true }): Promise<void> {
    const hasEntered = await enter({
      obtain: () => inPlainWords(trip, client.players.signIn({ body: { idToken, ...fields } })),
      replaces: trip.replaces,
    });
    if (!hasEntered) {
      throw new Error('Another tab has brought a player into this browser. Sign them out first.');
    }
    onDone();
  }

  const isNew = useLoad(async () => {
    try {
      await signIn({ existingOnly: true });
      return false;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'not-found') return true;
      throw error;
    }
  });

  return (
    <Loaded from={isNew}>
      {(needsName) =>
        needsName && (
          <>
            <p class="lead">
              No player is linked to this account yet. Choose the name that others will see.
            </p>
            <NameForm onSubmit={signIn} />
          </>
        )
      }
    </Loaded>
  );
}

function Link({ trip, idToken, onDone }: StepProps & { idToken: string }): VNode {
  const { client, player } = useSession();
  const linking = useLoad(async () => {
    if (player?.id !== trip.linksTo) {
      throw new Error('The player who asked for this link is no longer signed in here.');
    }
    await inPlainWords(trip, client.players.addIdentity({ body: { idToken } }));
    onDone();
  });
  return <Loaded from={linking}>{() => null}</Loaded>;
}

async function inPlainWords<Reply>({ provider }: Trip, call: Promise<Reply>): Promise<Reply> {
  try {
    return await call;
  } catch (cause) {
    const words: Record<string, string> = {
      'invalid-id-token': `The server did not accept the answer from ${provider.label}, which may have expired. Go back and begin again.`,
      'provider-unavailable': `The server cannot reach ${provider.label}. Try again later.`,
      'identity-taken': `That account is linked to another player. To play as them, sign out and then sign in with ${provider.label}.`,
    };
    const message = cause instanceof ApiError ? words[cause.code] : undefined;
    throw message === undefined ? cause : new Error(message, { cause });
  }
}
