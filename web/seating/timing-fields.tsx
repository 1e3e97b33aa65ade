import type { ReactNode } from 'react';
import type { ShownBank } from '../../core/engine/time-control.ts';
import { useGame } from '../game/game.ts';
import { SelectField } from '../ui/fields.tsx';
import {
  DEFAULT_TURN_SECONDS,
  describeBank,
  describeTimer,
  timingOf,
  type Seating,
} from './seating.ts';

interface TimingFieldProps {
  value: Seating;
  onChange: (changes: Partial<Seating>) => void;
}

const TURN_SECONDS = [30, 120, DEFAULT_TURN_SECONDS, 86_400, 259_200];
const BANKS: ShownBank[] = [
  { seconds: 60, increment: 0 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 1800, increment: 20 },
  { seconds: 259_200, increment: 86_400 },
];

export function TurnLimitField({ value, onChange }: TimingFieldProps): ReactNode {
  const game = useGame().description;
  const limits = [...new Set([...TURN_SECONDS, game.turnSeconds ?? DEFAULT_TURN_SECONDS])];
  const timers = [...limits.toSorted((one, other) => one - other), null].map((seconds) => ({
    id: String(seconds),
    name: describeTimer(seconds),
  }));
  return (
    <SelectField
      label="Time for a turn"
      options={timers}
      value={String(timingOf(game, value).turnSeconds)}
      onChange={(seconds) => onChange({ turnSeconds: Number(seconds) || null })}
    />
  );
}

export function BankField({ value, onChange }: TimingFieldProps): ReactNode {
  const game = useGame().description;
  const { timeBank } = timingOf(game, value);
  const offered = [...BANKS, game.timeBank, timeBank]
    .filter((bank) => bank !== null)
    .toSorted((one, other) => one.seconds - other.seconds);
  const banks = new Map([null, ...offered].map((bank) => [describeBank(bank), bank]));
  return (
    <SelectField
      label="Chess clock"
      options={[...banks.keys()].map((name) => ({ id: name, name }))}
      value={describeBank(timeBank)}
      onChange={(name) => onChange({ timeBank: banks.get(name) })}
    />
  );
}
