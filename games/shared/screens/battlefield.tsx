import type { ReactNode } from 'react';
import { Badge, classes, Figure, paintOf } from 'turnkeep/ui';
import { Gauge } from './gauge.tsx';
import type { BattleScene, Combatant } from './scene.ts';
import { Stage } from './stage.tsx';
import './battle.css';

/** The stage, with the controls under it, and a sheet for each fighter. */
export function Battlefield(props: { scene: BattleScene; controls: ReactNode }): ReactNode {
  const { scene, controls } = props;
  return (
    <>
      <div className="framed">
        <Stage scene={scene} />
        <div className="toolbar">
          <p className="caption">{scene.caption}</p>
          <div className="row">{controls}</div>
        </div>
      </div>
      <ul className="roster" aria-label="Fighters">
        {scene.combatants.map((combatant, side) => (
          <li
            key={side}
            className={classes(
              'panel',
              side === scene.next && 'next',
              combatant.life <= 0 && 'fallen',
            )}
            style={paintOf(side)}
          >
            <Sheet combatant={combatant} isNext={side === scene.next} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Sheet({ combatant, isNext }: { combatant: Combatant; isNext: boolean }): ReactNode {
  const { name, summary, look, life, fullLife, gauges = [], status } = combatant;
  return (
    <>
      <Figure look={look} />
      <div>
        <div className="row tight">
          <h2>{name}</h2>
          {isNext && <Badge tone="accent">Next</Badge>}
          {life <= 0 && <Badge icon="skull">Fallen</Badge>}
          {status && (
            <Badge icon={status.icon} tone={status.tone}>
              {status.text}
            </Badge>
          )}
        </div>
        <small>{summary}</small>
      </div>
      <div className="gauges">
        <Gauge label="Life" value={life} full={fullLife} tone="life" />
        {gauges.map((gauge) => (
          <Gauge key={gauge.label} {...gauge} />
        ))}
      </div>
    </>
  );
}
