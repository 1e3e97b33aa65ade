import type { ReactNode } from 'react';
import { Button, NumberField, SelectField, TextField } from 'turnkeep/ui';
import type { Catalog, OwnWeapon, Profession, Trait } from './api.ts';
import { fitted } from './draft.ts';

interface WeaponEditorProps {
  catalog: Catalog;
  profession: Profession;
  weapon: OwnWeapon;
  onChange: (weapon: OwnWeapon) => void;
}

const PLAIN = { id: '', name: 'Plain' };
const NEW_TRAIT: Trait = { kind: 'critical', chance: 0.2 };

export function WeaponEditor({
  catalog,
  profession,
  weapon,
  onChange,
}: WeaponEditorProps): ReactNode {
  const change = (changes: Partial<OwnWeapon>): void => onChange({ ...weapon, ...changes });
  const { limits, defaults } = catalog;
  const { length } = fitted(weapon, profession);
  const {
    defense = defaults.defense ?? NaN,
    knockback = defaults.knockback ?? NaN,
    skillChance = defaults.skillChance ?? NaN,
    traits = [],
  } = weapon;
  const lengths = catalog.lengths.filter(({ id }) => profession.lengths.some((own) => own === id));
  return (
    <fieldset className="own-kit">
      <legend>Own weapon</legend>
      <div className="stack">
        <div className="fields">
          <TextField label="Name" value={weapon.name} onChange={(name) => change({ name })} />
          <NumberField
            label="Attack"
            range={limits.attack}
            value={weapon.attack}
            onChange={(attack) => change({ attack })}
          />
        </div>
        <div className="fields">
          <SelectField<string>
            label="Length"
            options={[PLAIN, ...lengths]}
            value={length ?? PLAIN.id}
            onChange={(id) => change({ length: (id || undefined) as OwnWeapon['length'] })}
          />
          {length && (
            <ChanceField
              label="Skill %"
              value={skillChance}
              onChange={(skillChance) => change({ skillChance })}
            />
          )}
          {length === 'medium' && (
            <NumberField
              label="Defense"
              range={limits.defense}
              value={defense}
              onChange={(defense) => change({ defense })}
            />
          )}
          {length === 'long' && (
            <NumberField
              label="Knockback"
              range={limits.knockback}
              value={knockback}
              onChange={(knockback) => change({ knockback })}
            />
          )}
        </div>
        {traits.map((trait, index) => (
          <TraitFields
            key={index}
            catalog={catalog}
            number={index + 1}
            trait={trait}
            onChange={(next) => change({ traits: traits.with(index, next) })}
            onRemove={() => change({ traits: traits.toSpliced(index, 1) })}
          />
        ))}
        <div>
          <Button
            icon="plus"
            isDisabled={traits.length >= (limits.traits?.max ?? Infinity)}
            onClick={() => change({ traits: [...traits, NEW_TRAIT] })}
          >
            Add a trait
          </Button>
        </div>
      </div>
    </fieldset>
  );
}

function TraitFields(props: {
  catalog: Catalog;
  number: number;
  trait: Trait;
  onChange: (trait: Trait) => void;
  onRemove: () => void;
}): ReactNode {
  const { catalog, number, trait, onChange } = props;
  return (
    <div className="trait stack tight" role="group" aria-label={`Trait ${number}`}>
      <div className="fields">
        <SelectField<string>
          label={`Trait ${number}`}
          options={catalog.traits}
          value={trait.kind}
          onChange={(kind) => onChange(withKind(trait, kind as Trait['kind']))}
        />
        <ChanceField
          label="Chance %"
          value={trait.chance}
          onChange={(chance) => onChange({ ...trait, chance })}
        />
        {'damage' in trait && (
          <NumberField
            label="Damage"
            range={catalog.limits.damage}
            value={trait.damage}
            onChange={(damage) => onChange({ ...trait, damage })}
          />
        )}
        {trait.kind !== 'critical' && (
          <NumberField
            label="Times"
            range={catalog.limits.times}
            value={timesOf(trait, catalog)}
            onChange={(times) => onChange({ ...trait, times })}
          />
        )}
      </div>
      <div className="row">
        <small>{catalog.traits.find(({ id }) => id === trait.kind)?.effect}</small>
        <Button
          tone="quiet"
          icon="cross"
          label={`Remove trait ${number}`}
          onClick={props.onRemove}
        />
      </div>
    </div>
  );
}

function timesOf(trait: Exclude<Trait, { kind: 'critical' }>, { defaults }: Catalog): number {
  const { times = defaults[`${trait.kind}Times`] ?? NaN } = trait;
  return times;
}

/** Keeps the numbers that the new kind has too. */
function withKind(trait: Trait, kind: Trait['kind']): Trait {
  const { chance, damage = 2, times }: { chance: number; damage?: number; times?: number } = trait;
  if (kind === 'critical') return { kind, chance };
  if (kind === 'freeze' || kind === 'stun') return { kind, chance, times };
  return { kind, chance, damage, times: times ?? 2 };
}

function ChanceField(props: {
  label: string;
  value: number;
  onChange: (chance: number) => void;
}): ReactNode {
  // In binary, 0.07 times 100 is not quite 7.
  const percent = Number.isFinite(props.value) ? Number((props.value * 100).toFixed(6)) : NaN;
  return (
    <NumberField
      label={props.label}
      range={{ min: 0, max: 100 }}
      value={percent}
      onChange={(next) => props.onChange(next / 100)}
    />
  );
}
