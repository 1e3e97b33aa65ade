import type { ComponentChildren, VNode } from 'preact';
import { Figure } from '../art/figure.tsx';
import { paintOf } from '../art/paint.ts';
import { Badge } from '../ui/badge.tsx';
import { classes } from '../ui/classes.ts';
import { Gauge } from '../ui/gauge.tsx';
import type { BattleScene, Combatant } from './scene.ts';
import { Stage } from './stage.tsx';

/** The stage, with the controls under it, and a sheet for each fighter. */
export function Battlefield(props: { scene: BattleScene; controls: ComponentChildren }): VNode {
  const { scene, controls } = props;
  return (
    <>
      <div class="framed">
        <Stage scene={scene} />
        <div class="toolbar">
          <p class="caption">{scene.caption}</p>
          <div class="row">{controls}</div>
        </div>
      </div>
      <ul class="roster" aria-label="Fighters">
        {scene.combatants.map((combatant, side) => (
          <li
            key={side}
            class={classes('panel', side === scene.next && 'next', combatant.life <= 0 && 'fallen')}
            style={paintOf(side)}
          >
            <Sheet combatant={combatant} isNext={side === scene.next} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Sheet({ combatant, isNext }: { combatant: Combatant; isNext: boolean }): VNode {
  const { name, summary, look, life, fullLife, gauges = [], status } = combatant;
  return (
    <>
      <Figure look={look} />
      <div>
        <div class="row tight">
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
      <div class="gauges">
        <Gauge label="Life" value={life} full={fullLife} tone="life" />
        {gauges.map((gauge) => (
          <Gauge key={gauge.label} {...gauge} />
        ))}
      </div>
    </>
  );
}
