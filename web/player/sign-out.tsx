// Signing out, and switching to another player. Both revoke the token that this browser holds.
import { useState, type ReactNode } from 'react';
import { ApiError } from '../../api/client.ts';
import type { Me } from '../../api/players.ts';
import type { Player } from '../../api/store/stored-player.ts';
import { useAccount } from '../react/provider.tsx';
import { useTask } from '../react/use-task.ts';
import { Button, ConfirmButton, CopyButton } from '../ui/button.tsx';
import { CheckField, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { useForgetPlayer } from './farewell.ts';
import { giveUpToken, hasOneCredential, playerOfPasted } from './tokens.ts';

interface SignOutProps {
  player: Player;
  me: Me;
  reload: () => Promise<void>;
}

export function SignOut(props: SignOutProps): ReactNode {
  const { player, me } = props;
  const forget = useForgetPlayer();
  const task = useTask();

  async function signOut(): Promise<void> {
    await giveUp(props);
    await forget('You are signed out.');
  }

  const signOutAnyway = (): void =>
    task.run(() =>
      forget(
        "You are signed out, but this browser's token may still work. Revoke it from another device.",
      ),
    );

  return (
    <Panel title="Sign out">
      <p>{wayBack(me)}</p>
      <div className="row">
        {hasOneCredential(me) && <CopyButton text={player.token}>Copy this token</CopyButton>}
        <ConfirmButton
          action="Sign out"
          icon="door"
          warning={riskOf(props)}
          resetKey={riskOf(props)}
          onConfirm={() => task.run(signOut)}
        />
      </div>
      <Failure error={task.error} />
      {task.error instanceof ApiError && (
        <div>
          <Button onClick={signOutAnyway}>Sign out without revoking</Button>
        </div>
      )}
      <details>
        <summary>Play as someone else, with their token</summary>
        <SwitchForm {...props} />
      </details>
    </Panel>
  );
}

function SwitchForm(props: SignOutProps): ReactNode {
  const { player } = props;
  const { storePlayer } = useAccount();
  const [text, setText] = useState('');
  const [acceptedRisk, setAcceptedRisk] = useState<string>();
  const risk = riskOf(props);

  async function obtain(): Promise<Player> {
    const next = await playerOfPasted(text);
    if (next.id === player.id) throw new Error('That token is one of your own.');
    if (risk !== undefined && risk !== acceptedRisk) {
      throw new Error(`That token is for ${next.name}. Tick the box to sign out and play as them.`);
    }
    await giveUp(props);
    return next;
  }

  return (
    <Form action="Switch player" onSubmit={() => storePlayer({ obtain, replaces: player.token })}>
      <TextField label="Token" value={text} onChange={setText} />
      {risk !== undefined && (
        <>
          <p className="loss">{risk}</p>
          <CheckField
            label="Sign me out all the same"
            value={risk === acceptedRisk}
            onChange={(isTicked) => setAcceptedRisk(isTicked ? risk : undefined)}
          />
        </>
      )}
    </Form>
  );
}

async function giveUp({ player, me, reload }: SignOutProps): Promise<void> {
  try {
    await giveUpToken(player.token, me);
  } catch (error) {
    // The tokens may no longer be those that the warning spoke of.
    void reload();
    throw error;
  }
}

function wayBack(me: Me): string {
  if (hasOneCredential(me)) {
    return 'There is no password: this browser holds the only key to your player. Keep a copy of its token, and you can come back with that.';
  }
  const way = me.identities.length > 0 ? 'by signing in' : 'with another of your tokens';
  return `This revokes this browser's token. You can come back ${way}.`;
}

function riskOf({ player, me }: SignOutProps): string | undefined {
  if (me.identities.length > 0) return undefined;
  return hasOneCredential(me)
    ? `This is your only token. Without a copy of it, ${player.name} is lost for good.`
    : `Unless you still have one of your other tokens, ${player.name} is lost for good.`;
}
