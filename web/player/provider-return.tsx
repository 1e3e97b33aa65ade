import { useState, type ReactNode } from 'react';
import { ApiError } from '../../api/client.ts';
import { hasCode } from '../../api/store/api-errors.ts';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { useAccount, useClient, usePlayer } from '../react/provider.tsx';
import { Button } from '../ui/button.tsx';
import { Alert, Failure } from '../ui/messages.tsx';
import { Loaded, Spinner } from '../ui/states.tsx';
import { NameForm, type Newcomer } from './name-form.tsx';
import { closeSignIn, idTokenFrom, takeCallback, type PendingSignIn } from './provider-redirect.ts';
import { useOnce } from './use-once.ts';
import { WelcomeFrame } from './welcome-frame.tsx';

/** Holds the screen back while a visitor who returns from a provider is signed in. */
export function ProviderReturn({ children }: { children: ReactNode }): ReactNode {
  const [callback, setCallback] = useState(takeCallback);
  function close(): void {
    closeSignIn();
    setCallback(undefined);
  }
  useWindowEvent('hashchange', () => {
    if (callback && location.hash !== callback.pending?.hash) close();
  });
  if (!callback) return <>{children}</>;
  const { pending, answer } = callback;
  const verb = pending?.linksTo === undefined ? 'Sign in with' : 'Link';
  return (
    <WelcomeFrame title={pending ? `${verb} ${pending.provider.label}` : 'Sign in'}>
      {pending ? (
        <Redeem pending={pending} answer={answer} onDone={close} />
      ) : (
        <Alert>This sign-in is over, or began in another tab. Go back and begin again.</Alert>
      )}
      <div>
        <Button icon="back" onClick={close}>
          Go back
        </Button>
      </div>
    </WelcomeFrame>
  );
}

interface StepProps {
  pending: PendingSignIn;
  onDone: () => void;
}

/** A provider's code works once, so this step offers no second try. */
function Redeem({
  answer,
  ...step
}: StepProps & { answer: URLSearchParams | undefined }): ReactNode {
  const { value: idToken, error } = useOnce(() => idTokenFrom(step.pending, answer));
  if (idToken === undefined) return error === undefined ? <Spinner /> : <Failure error={error} />;
  const Step = step.pending.linksTo === undefined ? SignIn : Link;
  return <Step {...step} idToken={idToken} />;
}

function SignIn({ pending, idToken, onDone }: StepProps & { idToken: string }): ReactNode {
  const client = useClient();
  const { storePlayer } = useAccount();

  async function signIn(fields: Newcomer | { existingOnly: true }): Promise<void> {
    const isStored = await storePlayer({
      obtain: () => inPlainWords(pending, client.players.signIn({ body: { idToken, ...fields } })),
      replaces: pending.replaces,
    });
    if (!isStored) {
      throw new Error('Another tab has brought a player into this browser. Sign them out first.');
    }
    onDone();
  }

  const isNew = useOnce(async () => {
    try {
      await signIn({ existingOnly: true });
      return false;
    } catch (error) {
      if (hasCode(error, 'not-found')) return true;
      throw error;
    }
  });

  return (
    <Loaded from={isNew}>
      {(needsName) =>
        needsName && (
          <>
            <p className="lead">
              No player is linked to this account yet. Choose the name that others will see.
            </p>
            <NameForm onSubmit={signIn} />
          </>
        )
      }
    </Loaded>
  );
}

function Link({ pending, idToken, onDone }: StepProps & { idToken: string }): ReactNode {
  const client = useClient();
  const { player } = usePlayer();
  const linking = useOnce(async () => {
    if (player?.id !== pending.linksTo) {
      throw new Error('The player who asked for this link is no longer signed in here.');
    }
    await inPlainWords(pending, client.players.addIdentity({ body: { idToken } }));
    onDone();
  });
  return <Loaded from={linking}>{() => null}</Loaded>;
}

async function inPlainWords<Reply>(
  { provider }: PendingSignIn,
  call: Promise<Reply>,
): Promise<Reply> {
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
