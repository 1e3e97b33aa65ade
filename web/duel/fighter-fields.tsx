import type { VNode } from 'preact';
import { FighterFrame } from '../battle/setup-parts.tsx';
import { formatPercent } from '../lib/format.ts';
import { NumberField, SelectField, TextField, type Option } from '../ui/form.tsx';
import { lookOf } from './scene.ts';
import type { Catalog, FighterSetup } from './types.ts';

interface FighterFieldsProps {
  catalog: Catalog;
  side: number;
  fighter: FighterSetup;
  onChange: (fighter: FighterSetup) => void;
}

export function FighterFields({ catalog, side, fighter, onChange }: FighterFieldsProps): VNode {
  const change = (changes: Partial<FighterSetup>): void => onChange({ ...fighter, ...changes });
  const professionId = fighter.profession ?? 'commoner';
  const profession = catalog.professions.find(({ id }) => id === professionId);
  const skill = catalog.skills.find(({ id }) => id === profession?.skill);
  const weapon = rowOf(fighter.weapon, catalog.weapons);
  const armor = rowOf(fighter.armor, catalog.armors);

  function changeProfession(id: string): void {
    const next = catalog.professions.find((candidate) => candidate.id === id);
    change({
      profession: id as FighterSetup['profession'],
      weapon: keptIfListed(fighter.weapon, next?.weapons),
      armor: keptIfListed(fighter.armor, next?.armors),
    });
  }

  return (
    <FighterFrame side={side} look={lookOf(fighter.profession, weapon)}>
      <div class="fields">
        <TextField label="Name" value={fighter.name} onChange={(name) => change({ name })} />
        <NumberField
          label="Life"
          range={catalog.limits.life}
          value={fighter.life}
          onChange={(life) => change({ life })}
        />
        <NumberField
          label="Attack"
          range={catalog.limits.attack}
          value={fighter.attack}
          onChange={(attack) => change({ attack })}
        />
      </div>
      <SelectField<string>
        label="Profession"
        hint={
          skill
            ? `${skill.name}, with a ${skill.length} weapon. ${skill.effect}`
            : 'No skill and no kit.'
        }
        options={catalog.professions}
        value={professionId}
        onChange={changeProfession}
      />
      <div class="fields">
        <KitField
          label="Weapon"
          hint={weapon && describeWeapon(weapon)}
          options={catalog.weapons.filter(({ id }) => profession?.weapons.includes(id))}
          value={fighter.weapon}
          onChange={(weapon) => change({ weapon })}
        />
        <KitField
          label="Armour"
          hint={armor && `Defense ${armor.defense}`}
          options={catalog.armors.filter(({ id }) => profession?.armors.includes(id))}
          value={fighter.armor}
          onChange={(armor) => change({ armor })}
        />
      </div>
    </FighterFrame>
  );
}

/** A catalog id, or a piece of an example's own making. */
type Kit = string | { name?: string | undefined } | undefined;

const NONE = { id: '', name: 'None' };
const OWN = 'own';

function KitField<Value extends Kit>(props: {
  label: string;
  hint: string | undefined;
  options: Option[];
  value: Value;
  onChange: (value: Value) => void;
}): VNode {
  const value: Kit = props.value;
  const own = typeof value === 'object' ? [{ id: OWN, name: value.name ?? 'Custom' }] : [];
  return (
    <SelectField<string>
      label={props.label}
      hint={props.hint}
      options={[NONE, ...own, ...props.options]}
      value={typeof value === 'object' ? OWN : (value ?? NONE.id)}
      onChange={(id) => id !== OWN && props.onChange((id || undefined) as Value)}
    />
  );
}

function rowOf<Own extends object, Row extends { id: string }>(
  kit: string | Own | undefined,
  rows: Row[],
): Own | Row | undefined {
  return typeof kit === 'string' ? rows.find(({ id }) => id === kit) : kit;
}

function keptIfListed<Value extends Kit>(kit: Value, allowed: string[] = []): Value | undefined {
  return typeof kit === 'string' && allowed.includes(kit) ? kit : undefined;
}

function describeWeapon(weapon: {
  attack: number;
  length?: string | null;
  traits?: { kind: string; chance: number }[];
}): string {
  const traits = weapon.traits?.map(({ kind, chance }) => `${formatPercent(chance)} ${kind}`) ?? [];
  return [`Attack +${weapon.attack}`, weapon.length ?? 'plain', ...traits].join(', ');
}
