import type { ReactNode } from 'react';
import { Button, NumberField, SelectField, TextField, titled } from 'turnkeep/ui';
import { FighterFrame } from '../../shared/screens/fighter-frame.tsx';
import type { Catalog, FighterSetup } from './api.ts';
import { lookOf } from './scene.ts';

interface FighterFieldsProps {
  catalog: Catalog;
  side: number;
  fighter: FighterSetup;
  onChange: (fighter: FighterSetup) => void;
  /** Missing when the skirmish has no fighter to spare. */
  onRemove: (() => void) | undefined;
}

export function FighterFields(props: FighterFieldsProps): ReactNode {
  const { catalog, side, fighter, onRemove } = props;
  const change = (changes: Partial<FighterSetup>): void =>
    props.onChange({ ...fighter, ...changes });
  const fighterClass = catalog.classes.find(({ id }) => id === fighter.class);
  const stats = Object.entries({ ...fighterClass?.stats, ...fighter.stats });
  return (
    <FighterFrame side={side} look={lookOf(fighter.class, fighterClass?.weapon ?? 'arm')}>
      <div className="fields">
        <TextField label="Name" value={fighter.name} onChange={(name) => change({ name })} />
        <NumberField
          label="Position"
          range={catalog.limits.position}
          value={fighter.position}
          onChange={(position) => change({ position })}
        />
      </div>
      <SelectField
        label="Class"
        hint={fighterClass?.ability}
        options={catalog.classes}
        value={fighter.class}
        onChange={(id) => change({ class: id })}
      />
      <details>
        <summary>Stats</summary>
        <div className="fields">
          {stats.map(([stat, value]) => (
            <NumberField
              key={stat}
              label={titled(stat)}
              range={catalog.limits[stat]}
              value={value}
              onChange={(next) => change({ stats: { ...fighter.stats, [stat]: next } })}
            />
          ))}
        </div>
      </details>
      {onRemove && (
        <span className="corner">
          <Button tone="quiet" icon="cross" label={`Remove ${fighter.name}`} onClick={onRemove} />
        </span>
      )}
    </FighterFrame>
  );
}
