import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLoad } from '../hooks/use-load.ts';
import { hasCode } from '../session/api-errors.ts';
import type { Player } from '../session/api-types.ts';
import { useSession } from '../session/session.ts';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Alert, Failure, Success } from '../ui/messages.tsx';
import { NameForm, type Newcomer } from './name-form.tsx';
import { ProviderButtons } from './provider-buttons.tsx';
import { StorageWarning } from './storage-warning.tsx';
import { clientWith, playerOfPasted } from './tokens.ts';
import { WelcomeFrame } from './welcome-frame.tsx';

export function Welcome({ isInvited }: { isInvited: boolean }): VNode {
  const { refused, signOutMessage } = useSession();
  if (refused) return <Refused name={refused.name} />;
  return (
    <WelcomeFrame title={isInvited ? 'A match awaits you' : 'Welcome to the keep'}>
      {signOutMessage && <Success>{signOutMessage}</Success>}
      <p class="lead">
        {isInvited
          ? 'Give your name at the gate, and you will be taken straight to it.'
          : 'All it takes to play is a name.'}
      </p>
      <StorageWarning />
      <SignUpForm />
      <SignIn />
      <details>
        <summary>I have a token from another device</summary>
        <TokenForm />
      </details>
    </WelcomeFrame>
  );
}

/** The server gives one answer to every token that it does not accept. */
function Refused({ name }: { name: string }): VNode {
  return (
    <WelcomeFrame title="This browser has lost access">
      <Alert>
        <p>
          Its access as <strong>{name}</strong> was revoked, or else that player was blocked or
          deleted, or the server's data was reset.
        </p>
      </Alert>
      <p>To carry on, enter a token. Any device that still has access can make one.</p>
      <TokenForm />
      <SignIn />
      <details>
        <summary>Start again as a new player</summary>
        <div class="stack">
          <p>
            This browser then forgets its old token, which would work again if a block were lifted.
          </p>
          <SignUpForm />
        </div>
      </details>
    </WelcomeFrame>
  );
}

function SignUpForm(): VNode {
  const { client, refused, storePlayer } = useSession();

  async function signUp(body: Newcomer): Promise<Player> {
    try {
      return await client.players.signUp({ body });
    } catch (error) {
      // The key of a try from long ago has lapsed, and the next call gets a new one.
      if (!hasCode(error, 'key-reused')) throw error;
      return client.players.signUp({ body });
    }
  }

  const submit = (body: Newcomer): Promise<boolean> =>
    storePlayer({
      obtain: () => signUp(body),
      replaces: refused?.token,
      discard: ({ token }) => clientWith(token).players.deleteMe(),
    });

  return <NameForm onSubmit={submit} />;
}

function SignIn(): VNode {
  const { client } = useSession();
  const { value, error, reload } = useLoad(() => client.players.listProviders());
  return (
    <>
      <Failure error={error} retry={reload} />
      <ProviderButtons verb="Sign in with" providers={value?.items ?? []} />
    </>
  );
}

function TokenForm(): VNode {
  const { refused, storePlayer } = useSession();
  const [text, setText] = useState('');
  const resume = (): Promise<boolean> =>
    storePlayer({ obtain: () => playerOfPasted(text), replaces: refused?.token });
  return (
    <Form action="Carry on" onSubmit={resume}>
      <TextField label="Token" value={text} onChange={setText} />
    </Form>
  );
}
