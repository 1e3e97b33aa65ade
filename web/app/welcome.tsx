import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError, createClient } from '../../api/client.ts';
import { Cover } from '../art/cover.tsx';
import { useSession } from '../lib/session.ts';
import { Form, TextField } from '../ui/form.tsx';
import { Title } from '../ui/layout.tsx';
import { Alert } from '../ui/messages.tsx';

export function Welcome({ isInvited }: { isInvited: boolean }): VNode {
  const { isForgotten } = useSession();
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
        <Title>{isInvited ? 'A match awaits you' : 'Welcome to the keep'}</Title>
        <p class="lead">
          {isInvited
            ? 'Give your name at the gate, and you will be taken straight to it.'
            : 'All it takes to play is a name.'}
        </p>
        {isForgotten && (
          <Alert>
            This server no longer knows the player saved in this browser. Pick a name to start
            afresh.
          </Alert>
        )}
        <SignUpForm />
        <details>
          <summary>I have a token from another device</summary>
          <TokenForm />
        </details>
      </div>
    </div>
  );
}

function SignUpForm(): VNode {
  const { client, signIn } = useSession();
  const [name, setName] = useState('');
  // Only a refusal tells that this server wants a code.
  const [signUpCode, setSignUpCode] = useState<string>();

  async function signUp(): Promise<void> {
    try {
      signIn(await client.players.signUp({ body: { name: name.trim(), signUpCode } }));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'forbidden')) throw error;
      setSignUpCode(signUpCode ?? '');
      throw new Error(
        signUpCode ? 'That is not the code.' : 'This server asks for a sign-up code.',
      );
    }
  }

  return (
    <Form action="Enter the keep" icon="door" onSubmit={signUp}>
      <TextField label="Your name" value={name} onChange={setName} />
      {signUpCode !== undefined && (
        <TextField
          label="Sign-up code"
          hint="Whoever runs this server can give it to you."
          value={signUpCode}
          onChange={setSignUpCode}
        />
      )}
    </Form>
  );
}

function TokenForm(): VNode {
  const { signIn } = useSession();
  const [token, setToken] = useState('');

  async function resume(): Promise<void> {
    try {
      const { id, name } = await createClient({ url: location.origin, token }).players.getMe();
      signIn({ id, name, token });
    } catch (error) {
      const isUnknown = error instanceof ApiError && error.status === 403;
      throw isUnknown ? new Error('This server does not know that token.') : error;
    }
  }

  return (
    <Form action="Carry on" onSubmit={resume}>
      <TextField label="Token" value={token} onChange={(text) => setToken(text.trim())} />
    </Form>
  );
}
