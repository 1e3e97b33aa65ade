// What the other side did: a step of it as it is played out, and all of it in words.
import type { ReactNode } from 'react';
import type { Catalog, MatchEvent } from './api.ts';
import { CardFace } from './card-face.tsx';
import { findCard } from './catalog.ts';
import { isAction } from './events.ts';
import { OWN_HERO, type Part } from './pieces.tsx';
import { HERO } from './use-aim.ts';

const textOf = (events: MatchEvent[]): string => events.map(({ text }) => text).join(' ');

export function partIn(step: MatchEvent[], id: string, nearSeat: number): Part | undefined {
  if (step.some((event) => event.type === 'creature-died' && event.creature.id === id)) {
    return 'dying';
  }
  const action = step.find(isAction);
  if (action && 'creature' in action && action.creature.id === id) return 'actor';
  if (!action || !('target' in action)) return undefined;
  const otherHero = action.seat === nearSeat ? HERO : OWN_HERO;
  return id === (action.target === HERO ? otherHero : action.target.id) ? 'victim' : undefined;
}

/** A spell leaves nothing on the table, so its card is shown here. */
export function StepCaption(props: {
  step: MatchEvent[];
  catalog: Catalog;
  language: string;
}): ReactNode {
  const { step, catalog, language } = props;
  const cast = step.find((event) => event.type === 'spell-cast');
  const spell = cast && findCard(catalog, cast.card.catalogId);
  const headlines = step.filter(
    (event) => isAction(event) || event.type === 'turn-started' || event.type === 'hero-penalised',
  );
  return (
    <>
      {spell && (
        <span className="pressable cast">
          <CardFace card={spell} />
        </span>
      )}
      <p lang={language}>{textOf(headlines)}</p>
    </>
  );
}

export function Recap(props: {
  events: MatchEvent[];
  seat: number;
  hero: string;
  language: string;
}): ReactNode {
  const { events, seat, hero, language } = props;
  const start = events.findLastIndex(
    (event) => event.type === 'turn-started' && event.seat === seat,
  );
  const since = start === -1 ? [] : events.slice(start + 1);
  const end = since.findIndex(({ type }) => type === 'turn-started');
  const deeds = since
    .slice(0, end === -1 ? undefined : end)
    .filter((event) => isAction(event) || ['creature-died', 'hero-penalised'].includes(event.type));
  return (
    <section className="recap" aria-label={`${hero}'s last turn`} tabIndex={0}>
      <strong>{hero}'s last turn:</strong>{' '}
      {deeds.length > 0 ? <span lang={language}>{textOf(deeds)}</span> : 'nothing yet.'}
    </section>
  );
}
