// The form keeps all that was chosen, even what cannot be used just now, so that stepping through
// the professions or the weapons loses nothing. Only what can be used is shown and sent.
import type { Catalog, FighterSetup, OwnArmor, OwnWeapon, Profession, Setup } from './api.ts';

export interface FighterDraft extends FighterSetup {
  /** The fighter's own pieces, kept while another is chosen. */
  spareWeapon?: OwnWeapon;
  spareArmor?: OwnArmor;
}

export interface Draft extends Setup {
  fighters: FighterDraft[];
}

export function setupOf(draft: Draft, catalog: Catalog): Setup {
  return { ...draft, fighters: draft.fighters.map((fighter) => fighterOf(fighter, catalog)) };
}

export function professionOf(fighter: FighterSetup, catalog: Catalog): Profession | undefined {
  return catalog.professions.find(({ id }) => id === (fighter.profession ?? 'commoner'));
}

export function fighterOf(draft: FighterDraft, catalog: Catalog): FighterSetup {
  const { name, life, attack, weapon, armor } = draft;
  const unarmed = { name, life, attack, profession: draft.profession };
  const profession = professionOf(draft, catalog);
  if (!profession?.isSoldier) return unarmed;
  if (typeof weapon === 'object') return { ...unarmed, armor, weapon: fitted(weapon, profession) };
  const mayCarry = weapon !== undefined && profession.weapons.includes(weapon);
  return { ...unarmed, armor, weapon: mayCarry ? weapon : undefined };
}

/** A weapon of a length that the profession cannot carry serves as a plain one. */
export function fitted(weapon: OwnWeapon, { lengths }: Profession): OwnWeapon {
  const length = lengths.find((allowed) => allowed === weapon.length);
  return {
    ...weapon,
    length,
    defense: length === 'medium' ? weapon.defense : undefined,
    knockback: length === 'long' ? weapon.knockback : undefined,
    skillChance: length && weapon.skillChance,
  };
}

/** A piece's numbers, whether it is named by its id or written out. */
export function rowOf<Own extends object, Row extends { id: string }>(
  kit: string | Own | undefined,
  rows: Row[],
): Own | Row | undefined {
  return typeof kit === 'string' ? rows.find(({ id }) => id === kit) : kit;
}
