// What lies on the table: heroes, creatures and hands.
import type { ReactNode } from 'react';
import { classes, Figure, formatCount, Icon, paintOf } from 'turnkeep/ui';
import { formatSigned } from '../../shared/screens/format.ts';
import { Bar } from '../../shared/screens/gauge.tsx';
import type { Catalog, Creature, MatchEvent, PlayerView } from './api.ts';
import { CardFace, describeCard } from './card-face.tsx';
import { findCard } from './catalog.ts';
import { HERO, type Aim } from './use-aim.ts';
import '../../shared/screens/callout.css';

export type Part = 'actor' | 'victim' | 'dying';

export interface Tabletop {
  catalog: Catalog;
  aim: Aim;
  /** Changes whenever `latest` does. */
  moment: string;
  /** The events of this version, or of the step that is being played out. */
  latest: MatchEvent[];
  /** Of a piece in that step. */
  partOf: (id: string) => Part | undefined;
}

/** No move names the player's own hero. */
export const OWN_HERO = 'own-hero';

interface PlayerProps {
  table: Tabletop;
  player: PlayerView;
}

function Pressable(props: {
  table: Tabletop;
  id: string;
  label: string;
  children: ReactNode;
}): ReactNode {
  const { table, id, label, children } = props;
  const role = table.aim.roleOf(id);
  return (
    <button
      type="button"
      className="pressable"
      data-role={role}
      data-part={table.partOf(id)}
      aria-label={role === 'target' ? `Target ${label}` : label}
      aria-disabled={role === 'idle'}
      aria-pressed={role === 'chosen' ? true : undefined}
      onClick={() => table.aim.press(id)}
    >
      {children}
    </button>
  );
}

function Wound({
  table,
  isHurt,
}: {
  table: Tabletop;
  isHurt: (event: MatchEvent) => boolean;
}): ReactNode {
  const damage = table.latest
    .filter(isHurt)
    .reduce((sum, event) => sum + ('damage' in event ? event.damage : 0), 0);
  if (damage === 0) return null;
  return (
    <span key={table.moment} className="callout" aria-hidden="true">
      {formatSigned(-damage)}
    </span>
  );
}

export function HeroFigure({ seat }: { seat: number }): ReactNode {
  return <Figure look={{ headgear: seat === 0 ? 'crown' : 'wizard', weapon: 'staff' }} />;
}

export function HeroPlate(
  props: PlayerProps & { seat: number; isEnemy: boolean; isActive: boolean; badge?: ReactNode },
): ReactNode {
  const { table, player, seat, isEnemy, isActive, badge } = props;
  const life = Math.max(0, player.life);
  return (
    <div className={classes('hero-plate', isActive && 'active')} style={paintOf(seat)}>
      <Pressable
        table={table}
        id={isEnemy ? HERO : OWN_HERO}
        label={`${player.hero}, life ${life}`}
      >
        <HeroFigure seat={seat} />
        <strong>{player.hero}</strong>
        <span className="hero-life">
          <Icon name="heart" />
          {life}
        </span>
        <Bar value={life} full={table.catalog.limits.heroLife} tone="life" />
        <Wound table={table} isHurt={(event) => event.seat === seat && !('creature' in event)} />
      </Pressable>
      <p className="supplies">
        {badge}
        <span className="mana">
          <span className="gems">
            {Array.from({ length: player.mana }, (_, index) => (
              <i key={index} />
            ))}
          </span>
          {player.mana} mana
        </span>
        <span>
          {player.handSize} in hand · {player.deckSize} in deck
        </span>
      </p>
    </div>
  );
}

function CardButton(props: {
  table: Tabletop;
  copy: { id: string; catalogId: string };
  creature?: Creature;
}): ReactNode {
  const { table, copy, creature } = props;
  const card = findCard(table.catalog, copy.catalogId);
  if (!card) return null;
  return (
    <Pressable table={table} id={copy.id} label={describeCard({ card, creature })}>
      <CardFace card={card} creature={creature} />
      <Wound
        table={table}
        isHurt={(event) => 'creature' in event && event.creature.id === copy.id}
      />
    </Pressable>
  );
}

export function CreatureRow({ table, player }: PlayerProps): ReactNode {
  const freePlaces = Math.max(0, table.catalog.limits.mostCreatures - player.board.length);
  return (
    <div className="creatures" role="group" aria-label={`${player.hero}'s creatures`}>
      {player.board.map((creature) => (
        <CardButton key={creature.id} table={table} copy={creature} creature={creature} />
      ))}
      {Array.from({ length: freePlaces }, (_, index) => (
        <span key={`free ${index}`} className="free-place" />
      ))}
    </div>
  );
}

export function Hand({ table, player }: PlayerProps): ReactNode {
  if (!player.hand) return null;
  return (
    <div
      className="hand"
      role="group"
      aria-label={`Your hand of ${formatCount(player.handSize, 'card')}`}
    >
      {player.hand.map((copy) => (
        <CardButton key={copy.id} table={table} copy={copy} />
      ))}
    </div>
  );
}
