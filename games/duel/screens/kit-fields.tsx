// A soldier's weapon and armour: each is none, one from the catalog, or the fighter's own.
import type { ReactNode } from 'react';
import { NumberField, SelectField, TextField } from 'turnkeep/ui';
import { formatPercent } from '../../shared/screens/format.ts';
import type { Catalog, OwnArmor, OwnWeapon, Profession } from './api.ts';
import { fighterOf, rowOf, type FighterDraft } from './draft.ts';
import { WeaponEditor } from './weapon-editor.tsx';

interface KitFieldsProps {
  catalog: Catalog;
  profession: Profession;
  draft: FighterDraft;
  change: (changes: Partial<FighterDraft>) => void;
}

const NEW_WEAPON: OwnWeapon = { name: 'Heirloom', attack: 4 };
const NEW_ARMOR: OwnArmor = { defense: 2 };

export function KitFields({ catalog, profession, draft, change }: KitFieldsProps): ReactNode {
  const { weapon, armor } = fighterOf(draft, catalog);
  const ownWeapon = typeof draft.weapon === 'object' ? draft.weapon : draft.spareWeapon;
  const ownArmor = typeof draft.armor === 'object' ? draft.armor : draft.spareArmor;
  const [weaponRow, armorRow] = [rowOf(weapon, catalog.weapons), rowOf(armor, catalog.armors)];
  return (
    <>
      <div className="fields">
        <KitField<FighterDraft['weapon']>
          label="Weapon"
          hint={weaponRow && describeWeapon(weaponRow)}
          options={catalog.weapons.filter(({ id }) => profession.weapons.includes(id))}
          own={ownWeapon}
          blank={NEW_WEAPON}
          value={weapon}
          onChange={(weapon) => change({ weapon, spareWeapon: ownWeapon })}
        />
        <KitField<FighterDraft['armor']>
          label="Armour"
          hint={armorRow && `Defense ${armorRow.defense || 0}`}
          options={catalog.armors.filter(({ id }) => profession.armors.includes(id))}
          own={ownArmor}
          blank={NEW_ARMOR}
          value={armor}
          onChange={(armor) => change({ armor, spareArmor: ownArmor })}
        />
      </div>
      {typeof draft.weapon === 'object' && (
        <WeaponEditor
          catalog={catalog}
          profession={profession}
          weapon={draft.weapon}
          onChange={(weapon) => change({ weapon })}
        />
      )}
      {typeof armor === 'object' && (
        <ArmorEditor catalog={catalog} armor={armor} onChange={(armor) => change({ armor })} />
      )}
    </>
  );
}

const NONE = { id: '', name: 'None' };
const OWN = 'own';

/** A catalog id, or a piece of the fighter's own. */
type Kit = string | { name?: string | undefined } | undefined;

function KitField<Value extends Kit>(props: {
  label: string;
  hint: string | undefined;
  options: { id: string; name: string }[];
  own: Extract<Value, object> | undefined;
  /** Where a new piece of the fighter's own starts. */
  blank: Value;
  value: Value;
  onChange: (value: Value) => void;
}): ReactNode {
  const { own, value }: { own: Exclude<Kit, string>; value: Kit } = props;
  const ownName = own ? own.name || 'Your own' : 'Make your own…';
  return (
    <SelectField<string>
      label={props.label}
      hint={props.hint}
      options={[NONE, { id: OWN, name: ownName }, ...props.options]}
      value={typeof value === 'object' ? OWN : (value ?? NONE.id)}
      onChange={(id) =>
        props.onChange(id === OWN ? (props.own ?? props.blank) : ((id || undefined) as Value))
      }
    />
  );
}

function ArmorEditor(props: {
  catalog: Catalog;
  armor: OwnArmor;
  onChange: (armor: OwnArmor) => void;
}): ReactNode {
  const { catalog, armor, onChange } = props;
  return (
    <fieldset className="own-kit">
      <legend>Own armour</legend>
      <div className="fields">
        <TextField
          label="Name"
          isOptional
          value={armor.name ?? ''}
          onChange={(name) => onChange({ ...armor, name: name || undefined })}
        />
        <NumberField
          label="Defense"
          range={catalog.limits.defense}
          value={armor.defense}
          onChange={(defense) => onChange({ ...armor, defense })}
        />
      </div>
    </fieldset>
  );
}

/** A number that is still being typed counts as 0. */
function describeWeapon(weapon: {
  attack: number;
  length?: string | null;
  traits?: { kind: string; chance: number }[];
}): string {
  const { attack, length, traits = [] } = weapon;
  const effects = traits.map(({ kind, chance }) => `${formatPercent(chance || 0)} ${kind}`);
  return [`Attack +${attack || 0}`, length ?? 'plain', ...effects].join(', ');
}
