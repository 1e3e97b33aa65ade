import { useState, type ReactNode } from 'react';
import { hasCode } from '../../api/store/api-errors.ts';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';

export interface Newcomer {
  name: string;
  signUpCode: string | undefined;
}

/** What the server needs to make a player. */
export function NameForm({
  onSubmit,
}: {
  onSubmit: (body: Newcomer) => Promise<unknown>;
}): ReactNode {
  const [name, setName] = useState('');
  // Only a refusal tells that this server wants a code.
  const [signUpCode, setSignUpCode] = useState<string>();

  async function submit(): Promise<void> {
    try {
      await onSubmit({ name: name.trim(), signUpCode });
    } catch (error) {
      if (!hasCode(error, 'forbidden')) throw error;
      setSignUpCode(signUpCode ?? '');
      throw new Error(
        signUpCode ? 'That is not the code.' : 'This server asks for a sign-up code.',
      );
    }
  }

  return (
    <Form action="Enter the keep" icon="door" onSubmit={submit}>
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
