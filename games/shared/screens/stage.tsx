// The line that fighters stand on. It only repeats the roster, so screen readers skip it.
import type { ReactNode } from 'react';
import { classes, Figure, Icon, paintOf, Scenery } from 'turnkeep/ui';
import { Bar } from './gauge.tsx';
import type { BattleScene, Combatant } from './scene.ts';
import './callout.css';

const MIN_SPAN = 4;
const MAX_MARKS = 12;
/** Pieces that share a cell fan out, up to this many. */
const MAX_RANK = 3;

export function Stage({ scene }: { scene: BattleScene }): ReactNode {
  const { combatants, landscape, beat, ruler } = scene;
  const standing = combatants.filter(({ life }) => life > 0);
  const positions = (standing.length > 1 ? standing : combatants).map(({ position }) => position);
  const [first, last] = [Math.min(...positions), Math.max(...positions)];
  const middle = (first + last) / 2;
  const span = Math.max(MIN_SPAN, last - first);
  const placeOf = (position: number): number => 0.5 + (position - middle) / span;

  function facesLeft({ position, enemy }: Combatant): boolean {
    return position > (combatants[enemy ?? -1]?.position ?? middle);
  }

  function rankOf(combatant: Combatant): number {
    const sharing = standing.filter(({ position }) => position === combatant.position);
    return Math.min(MAX_RANK, Math.max(0, sharing.indexOf(combatant)));
  }

  return (
    <div className={classes('stage', combatants.length > 2 && 'crowded')} aria-hidden="true">
      <Scenery landscape={landscape} />
      <div className={`line ${ruler}`}>
        {marksBetween(middle - span / 2, middle + span / 2).map((mark) => (
          <span key={`mark ${mark}`} className="mark" style={{ '--place': placeOf(mark) }}>
            {ruler === 'numbered' && mark}
          </span>
        ))}
        {combatants.map((combatant, side) => (
          <div
            key={side}
            className={classes(
              'piece',
              facesLeft(combatant) && 'faces-left',
              combatant.life <= 0 && 'fallen',
              combatant.hasJustStruck && 'striking',
            )}
            style={{
              ...paintOf(side),
              '--place': placeOf(combatant.position),
              '--rank': rankOf(combatant),
            }}
          >
            <Piece key={beat} combatant={combatant} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Piece({ combatant }: { combatant: Combatant }): ReactNode {
  const { callout, status, life, fullLife, look } = combatant;
  return (
    <>
      {callout && <span className="callout">{callout}</span>}
      {status && (
        <span className="affliction" data-tone={status.tone}>
          <Icon name={status.icon} />
        </span>
      )}
      <Bar value={life} full={fullLife} tone="life" />
      <Figure look={look} />
    </>
  );
}

/** Whole positions at a round interval. */
function marksBetween(from: number, to: number): number[] {
  const least = Math.max(1, (to - from) / MAX_MARKS);
  const decade = 10 ** Math.floor(Math.log10(least));
  const interval = decade * ([1, 2, 5].find((factor) => factor * decade >= least) ?? 10);
  const start = Math.ceil(from / interval);
  const length = Math.floor(to / interval) - start + 1;
  return Array.from({ length }, (_, index) => (start + index) * interval);
}
