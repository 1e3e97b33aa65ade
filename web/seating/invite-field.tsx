import { useState, type ReactNode } from 'react';
import { without } from '../../core/engine/lists.ts';
import { holderOf } from '../match/match-words.ts';
import { useClient, usePlayer } from '../react/provider.tsx';
import { useRead } from '../react/use-read.ts';
import { CheckField, TextField } from '../ui/fields.tsx';
import { Loaded } from '../ui/states.tsx';

const PLAYER_ID = /\b[0-9a-f]{32}\b/g;
const MAX_SUGGESTED = 12;

interface InviteFieldProps {
  /** Players' ids. */
  value: string[];
  onChange: (invited: string[]) => void;
}

/** Offers the people of one's recent matches, and takes the id of anyone else. */
export function InviteField({ value, onChange }: InviteFieldProps): ReactNode {
  const client = useClient();
  const { player } = usePlayer();
  const recent = useRead('recent-players', async () => {
    const { items } = await client.players.listMatches();
    const names = new Map<string, string>();
    for (const seat of items.flatMap(({ seats }) => seats)) {
      const id = holderOf(seat);
      if (id !== undefined && id !== player?.id && !names.has(id)) names.set(id, seat.name);
    }
    return new Map([...names].slice(0, MAX_SUGGESTED));
  });
  return (
    <fieldset className="stack tight">
      <legend>Invite</legend>
      <Loaded from={recent}>
        {(names) => <Guests names={names} value={value} onChange={onChange} />}
      </Loaded>
    </fieldset>
  );
}

function Guests({
  names,
  value,
  onChange,
}: InviteFieldProps & { names: Map<string, string> }): ReactNode {
  const [text, setText] = useState(() => without(value, [...names.keys()]).join(' '));
  const idsIn = (typed: string): string[] => typed.toLowerCase().match(PLAYER_ID) ?? [];
  function type(typed: string): void {
    setText(typed);
    onChange([...new Set([...without(value, idsIn(text)), ...idsIn(typed)])]);
  }
  const hasStrayText = /\w/.test(text.toLowerCase().replaceAll(PLAYER_ID, ''));
  return (
    <>
      {[...names].map(([id, name]) => (
        <CheckField
          key={id}
          label={name}
          value={value.includes(id)}
          onChange={(isInvited) => onChange(isInvited ? [...value, id] : without(value, [id]))}
        />
      ))}
      <TextField
        label="Player ids"
        hint="Each player finds their id by pressing their name at the top of the page."
        isOptional={value.length > 0}
        fault={
          hasStrayText ? "A player's id is 32 digits and letters, and not their name." : undefined
        }
        value={text}
        onChange={type}
      />
    </>
  );
}
