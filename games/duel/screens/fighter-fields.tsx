import type { ReactNode } from 'react';
import { NumberField, SelectField, TextField } from 'turnkeep/ui';
import { FighterFrame } from '../../shared/screens/fighter-frame.tsx';
import type { Catalog } from './api.ts';
import { fighterOf, professionOf, rowOf, type FighterDraft } from './draft.ts';
import { KitFields } from './kit-fields.tsx';
import { lookOf } from './scene.ts';

interface FighterFieldsProps {
  catalog: Catalog;
  side: number;
  draft: FighterDraft;
  onChange: (draft: FighterDraft) => void;
}

export function FighterFields({ catalog, side, draft, onChange }: FighterFieldsProps): ReactNode {
  const change = (changes: Partial<FighterDraft>): void => onChange({ ...draft, ...changes });
  const fighter = fighterOf(draft, catalog);
  const profession = professionOf(fighter, catalog);
  const skill = catalog.skills.find(({ id }) => id === profession?.skill);
  const weapon = rowOf(fighter.weapon, catalog.weapons);

  return (
    <FighterFrame side={side} look={lookOf(fighter.profession, weapon)}>
      <div className="fields">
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
        value={fighter.profession ?? 'commoner'}
        onChange={(id) => change({ profession: id as FighterDraft['profession'] })}
      />
      {profession?.isSoldier && (
        <KitFields catalog={catalog} profession={profession} draft={draft} change={change} />
      )}
    </FighterFrame>
  );
}
