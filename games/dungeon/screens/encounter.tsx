import type { ReactNode } from 'react';
import { classes, Icon, titled, type IconName } from 'turnkeep/ui';
import { formatSigned } from '../../shared/screens/format.ts';
import { Gauge } from '../../shared/screens/gauge.tsx';
import type { MatchEvent } from './api.ts';

const MAX_ROLLS_SHOWN = 10;

/** What happens in the room that was entered last. */
export function Encounter({ told }: { told: MatchEvent[] }): ReactNode {
  const events = told.slice(told.findLastIndex(({ type }) => type === 'room-entered'));
  const chest = events.find((event) => event.type === 'chest-opened');
  const monster = events.find((event) => event.type === 'monster-met');
  if (chest) {
    const title =
      chest.points < 0
        ? 'A trapped chest'
        : `${/^[aeiou]/i.test(chest.rarity) ? 'An' : 'A'} ${chest.rarity} chest`;
    return <Contents icon="chest" title={title} points={chest.points} />;
  }
  if (!monster) {
    const isOut = events.some(({ type }) => type === 'exit-reached');
    return (
      <Contents
        icon={isOut ? 'stairs' : 'door'}
        title={isOut ? 'The way out' : 'All is quiet here'}
      />
    );
  }
  const rounds = events.filter((event) => event.type === 'round-fought');
  const victory = events.find((event) => event.type === 'monster-defeated');
  const strength = victory ? 0 : (rounds.at(-1)?.strengthLeft ?? monster.strength);
  return (
    <Contents icon="skull" title={titled(monster.monster)} points={victory?.points}>
      <Gauge label="Strength" value={strength} full={monster.strength} tone="life" />
      <ol className="rolls" aria-label="Rolls">
        {rounds.slice(-MAX_ROLLS_SHOWN).map(({ round, roll, won }) => (
          <li key={round} className={classes(won && 'won')}>
            {roll}
          </li>
        ))}
      </ol>
    </Contents>
  );
}

function Contents(props: {
  icon: IconName;
  title: string;
  points?: number | undefined;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="encounter" aria-label="In this room" data-find={props.icon}>
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
      {props.points !== undefined && (
        <strong className={props.points < 0 ? 'loss' : 'gain'}>{formatSigned(props.points)}</strong>
      )}
    </section>
  );
}
