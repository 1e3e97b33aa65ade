import type { ReactNode } from 'react';
import { Icon } from '../art/icon.tsx';
import { useGame } from '../game/game.ts';
import { CheckField, ChoiceField, SelectField, type Choice, type Option } from '../ui/fields.tsx';
import { BotLevelField } from './bot-level.tsx';
import { InviteField } from './invite-field.tsx';
import { hasBots, type Seating } from './seating.ts';
import { SeedField } from './seed-field.tsx';
import { BankField, TurnLimitField } from './timing-fields.tsx';

interface SeatingFieldsProps {
  value: Seating;
  onChange: (seating: Seating) => void;
}

const AUDIENCES: Option<Seating['openTo']>[] = [
  { id: 'lobby', name: 'The lobby' },
  { id: 'link', name: 'Those with the link' },
  { id: 'invited', name: 'Invited players' },
];

export function SeatingFields({ value, onChange }: SeatingFieldsProps): ReactNode {
  const { seats, hasBot } = useGame().description;
  const change = (changes: Partial<Seating>): void => onChange({ ...value, ...changes });
  return (
    <>
      {seats.min < seats.max && (
        <CountField
          label="Seats"
          {...seats}
          value={value.seats}
          onChange={(count) => change({ seats: count })}
        />
      )}
      {value.seats > 1 && (
        <ChoiceField
          label="Play against"
          choices={opponentsFor(value.seats).filter(({ id }) => hasBot || id !== 'bots')}
          value={value.against}
          onChange={(against) => change({ against })}
        />
      )}
      {value.against === 'people' && <PeopleFields value={value} onChange={onChange} />}
      {hasBots(value) && (
        <BotLevelField value={value.botLevel} onChange={(botLevel) => change({ botLevel })} />
      )}
      {value.against !== 'people' && (
        <SeedField value={value.seed} onChange={(seed) => change({ seed })} />
      )}
    </>
  );
}

function opponentsFor(seats: number): Choice<Seating['against']>[] {
  const isPair = seats === 2;
  return [
    { id: 'bots', name: isPair ? 'The bot' : 'Bots', note: 'No waiting', art: <Icon name="die" /> },
    {
      id: 'people',
      name: isPair ? 'Another player' : 'Other players',
      note: 'By lobby, link or invitation',
      art: <Icon name="link" />,
    },
    { id: 'hotseat', name: 'Hot seat', note: 'All at this screen', art: <Icon name="person" /> },
  ];
}

function PeopleFields({ value, onChange }: SeatingFieldsProps): ReactNode {
  const { hasBot } = useGame().description;
  const change = (changes: Partial<Seating>): void => onChange({ ...value, ...changes });
  return (
    <>
      <div className="fields">
        <SelectField
          label="Open to"
          options={AUDIENCES}
          value={value.openTo}
          onChange={(openTo) => change({ openTo })}
        />
        <TurnLimitField value={value} onChange={change} />
        {hasBot && value.seats > 2 && (
          <CountField
            label="Seats for bots"
            min={0}
            max={value.seats - 2}
            value={value.bots}
            onChange={(bots) => change({ bots })}
          />
        )}
      </div>
      <BankField value={value} onChange={change} />
      {value.openTo === 'invited' && (
        <InviteField value={value.invited} onChange={(invited) => change({ invited })} />
      )}
      <CheckField
        label="Let others watch"
        value={value.spectators}
        onChange={(spectators) => change({ spectators })}
      />
    </>
  );
}

function CountField(props: {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange: (count: number) => void;
}): ReactNode {
  const { label, min, max, value, onChange } = props;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  return (
    <SelectField
      label={label}
      options={counts.map((count) => ({ id: count, name: count }))}
      value={String(value)}
      onChange={(count) => onChange(Number(count))}
    />
  );
}
