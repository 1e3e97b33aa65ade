import type { ReactNode } from 'react';
import { classes, Icon, titled } from 'turnkeep/ui';
import type { Card, Creature } from './api.ts';
import { artOf } from './card-art.ts';

interface CardFaceProps {
  card: Card;
  /** On the board, its present numbers show in place of the printed ones. */
  creature?: Creature | undefined;
}

/** All that the face shows, for a screen reader. */
export function describeCard({ card, creature }: CardFaceProps): string {
  if (card.kind === 'spell') return `${card.name}, costs ${card.cost}, ${effectOf(card)}`;
  const { attack, life } = creature ?? card;
  const state = creature ? conditionOf(creature) : `costs ${card.cost}`;
  return `${card.name}, ${state}, attack ${attack}, life ${life}`;
}

export function CardFace({ card, creature }: CardFaceProps): ReactNode {
  const [palette, path] = artOf(card);
  return (
    <span
      className={classes('card', card.kind, creature && conditionOf(creature))}
      data-palette={palette}
      aria-hidden="true"
    >
      {!creature && <span className="cost">{card.cost}</span>}
      <span className="art">
        <Icon path={path} />
      </span>
      <span className="name">{card.name}</span>
      {card.kind === 'spell' ? (
        <span className="effect">{effectOf(card)}</span>
      ) : (
        <span className="numbers">
          <span className="attack">
            <Icon name="sword" />
            {(creature ?? card).attack}
          </span>
          <span className={classes('life', creature && creature.life < card.life && 'wounded')}>
            <Icon name="heart" />
            {(creature ?? card).life}
          </span>
        </span>
      )}
      {creature && !creature.ready && (
        <span className="condition">
          <Icon name={creature.frozen ? 'snowflake' : 'hourglass'} />
        </span>
      )}
    </span>
  );
}

function effectOf(spell: Extract<Card, { kind: 'spell' }>): string {
  return spell.effect === 'damage' ? `${spell.damage} damage` : titled(spell.effect);
}

function conditionOf({ ready, frozen }: Creature): string {
  if (frozen) return 'frozen';
  return ready ? 'ready' : 'resting';
}
