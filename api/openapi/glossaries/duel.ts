import type { Fields, GroupGlossary } from '../glossary.ts';
import { advanceModel, catalogItemFields, limitModels, turnFields } from './battles.ts';

const weaponFields: Fields = {
  name: "The weapon's name.",
  chineseName: "A ready weapon's name in Chinese.",
  attack: "What it adds to its fighter's attack.",
  length: ['Without a length, a weapon is plain and has no skill.', 'Length'],
  defense: 'What a parry adds to armour. Medium weapons only.',
  knockback: 'How far it knocks the enemy back. Long weapons only.',
  skillChance: "The chance that its fighter's skill fires.",
  traits: ['Each blow rolls these in order, until one succeeds.', 'Trait[]'],
};

const traitFields: Fields = {
  kind: 'Which trait this is.',
  chance: 'The chance that a blow has it.',
  damage: "For poison and fire, the damage as each of the victim's turns begins.",
  times: 'How many times the status that it leaves fires.',
};

const DEFENSE = 'What it takes off each blow.';
const DISTANCE = 'The distance between the fighters afterwards.';
const OWN_ATTACK = 'Its attack without a weapon.';

const fighter = (name: string, attack: number): object => ({ name, life: 60, attack });
const UNARMED = {
  profession: null,
  startingLife: 60,
  reach: 1,
  weapon: null,
  armor: null,
  status: null,
};

export const duel: GroupGlossary = {
  about: 'Two fighters take turns until one falls. You describe both, then advance the fight.',
  operations: {},
  examples: { Match: { version: 1 } },
  models: {
    Setup: {
      about: 'The fighters of a duel, and where they meet.',
      fields: {
        fighters: ['The two fighters. The first begins.', 'FighterSetup[]'],
        arena: ["A profession's skill is stronger in its home arenas.", 'Arena'],
        distance: 'How far apart they begin.',
      },
      example: { fighters: [fighter('Zhang', 6), fighter('Li', 9)] },
    },
    FighterSetup: {
      about: 'A fighter as it begins.',
      fields: {
        name: 'Its name.',
        profession: ['Decides what it may carry. Without one it is a commoner.', 'Profession'],
        life: 'Its life.',
        attack: OWN_ATTACK,
        weapon: ['A weapon, or the id of a ready one.', 'WeaponSetup'],
        armor: ['An armour, or the id of a ready one.', 'ArmorSetup'],
      },
    },
    WeaponSetup: {
      about: 'A weapon of your own.',
      fields: {
        ...weaponFields,
        traits: ['Each blow rolls these in order, until one succeeds.', 'TraitSetup[]'],
      },
    },
    TraitSetup: {
      about: 'A trait of a weapon of your own.',
      fields: traitFields,
      variants: {
        critical: { about: 'Triples the damage that is left after defence.' },
        poison: { name: 'Harmful', about: 'Poison or fire, which armour does not stop.' },
        freeze: { about: 'The victim has two turns, then loses one.' },
        stun: { about: 'The victim loses its turn.' },
      },
    },
    ArmorSetup: {
      about: 'An armour of your own.',
      fields: { name: 'Its name.', defense: DEFENSE },
    },
    Profession: { about: 'What a fighter is.' },
    Arena: { about: 'Where a duel is fought.' },
    Length: { about: "A weapon's length. A long one reaches 2, and any other 1." },
    Skill: { about: "A profession's skill." },
    TraitKind: { about: 'A kind of trait.' },
    Move: advanceModel,
    View: {
      about: 'A duel as it stands.',
      fields: {
        ...turnFields,
        arena: ['The arena, if the setup names one.', 'Arena'],
        distance: 'How far apart the fighters are.',
        fighters: ['The fighters, in the order of the setup.', 'Fighter[]'],
      },
      example: {
        turn: 1,
        next: 1,
        arena: null,
        distance: 1,
        fighters: [
          { ...fighter('Zhang', 6), ...UNARMED },
          { ...fighter('Li', 9), ...UNARMED, life: 54 },
        ],
      },
    },
    Fighter: {
      about: 'A fighter as it stands.',
      fields: {
        name: 'Its name.',
        profession: ['Its profession, if the setup names one.', 'Profession'],
        life: 'Its life. It falls at 0 or less.',
        startingLife: 'The life that it began with.',
        attack: OWN_ATTACK,
        reach: 'The distance at which it can strike.',
        weapon: ['Its weapon, if it has one.', 'Weapon'],
        armor: ['Its armour, if it has one.', 'Armor'],
        status: ['What it suffers from, if anything.', 'Status'],
      },
    },
    Weapon: { about: 'A weapon.', fields: weaponFields },
    Trait: {
      about: 'A trait of a weapon.',
      fields: { ...traitFields, kind: ['Which trait this is.', 'TraitKind'] },
    },
    Armor: { about: 'An armour.', fields: { name: 'Its name, if it has one.', defense: DEFENSE } },
    Status: {
      about: 'What a trait left on a fighter.',
      fields: { kind: 'Which status this is.', times: 'How many more times it fires.' },
      variants: {
        poison: {
          name: 'Harmful',
          about: 'Poison or fire.',
          fields: { damage: "The damage as each of the fighter's turns begins." },
        },
        freeze: {
          about: 'The fighter loses every third turn.',
          fields: { freeTurns: 'The turns before the next lost one.' },
        },
        stun: { about: 'The fighter loses its turn.' },
      },
    },
    Event: {
      about: 'One line of the transcript of a duel.',
      fields: { fighter: "The fighter's index.", status: 'The status that fired.' },
      variants: {
        'status-damage': {
          about: 'Poison or fire hurt a fighter.',
          fields: { damage: 'The life that it took.', life: "The fighter's life afterwards." },
        },
        'turn-lost': {
          about: 'A status cost a fighter its turn.',
          fields: { timesLeft: 'How many more times the status fires.' },
        },
        approached: {
          about: 'A fighter walked towards its enemy.',
          fields: { distance: DISTANCE },
        },
        attacked: {
          about: 'One fighter attacked the other.',
          fields: {
            attacker: "The attacker's index.",
            defender: "The defender's index.",
            blow: ['The first blow.', 'Blow'],
            skill: ["Either fighter's skill, if one fired.", 'SkillUse'],
            attackerLife: "The attacker's life afterwards.",
            defenderLife: "The defender's life afterwards.",
          },
        },
        defeated: { about: 'A fighter fell.' },
        drawn: { about: 'Both fighters still stand after the last turn.' },
      },
      example: {
        type: 'attacked',
        attacker: 0,
        defender: 1,
        blow: { damage: 6, trait: null, life: 54 },
        skill: null,
        attackerLife: 60,
        defenderLife: 54,
      },
    },
    Blow: {
      about: 'A blow that landed.',
      fields: {
        damage: 'The life that it took.',
        trait: ['The trait that fired, if one did.', 'TraitKind'],
        life: "The victim's life afterwards.",
      },
    },
    SkillUse: {
      about: 'A skill that fired.',
      fields: { kind: 'Which skill this is.' },
      variants: {
        combo: {
          about: 'The attacker struck again.',
          fields: { blow: ['The second blow.', 'Blow'] },
        },
        knockback: { about: 'The defender was driven back.', fields: { distance: DISTANCE } },
        parry: {
          about: 'The defender parried.',
          fields: { counters: ['What it did in return.', 'Counter[]'] },
        },
      },
    },
    Counter: {
      about: 'What a fighter did after a parry.',
      fields: { kind: 'Which counter this is.' },
      variants: {
        blow: { about: 'It struck back.', fields: { blow: ['The blow.', 'Blow'] } },
        step: { about: 'It stepped closer.', fields: { distance: DISTANCE } },
        'out-of-reach': { about: 'It could not reach the attacker.' },
      },
    },
    Catalog: {
      about: "All that a duel's setup can name.",
      fields: {
        professions: ['The professions.', 'CatalogProfession[]'],
        skills: ['Their skills.', 'CatalogSkill[]'],
        arenas: ['The arenas.', 'CatalogArena[]'],
        lengths: ['The lengths of weapons.', 'CatalogLength[]'],
        traits: ['The kinds of trait.', 'CatalogTrait[]'],
        weapons: ['The ready weapons.', 'CatalogWeapon[]'],
        armors: ['The ready armours.', 'CatalogArmor[]'],
        limits: ["The limits of a setup's numbers.", 'Limits'],
        defaults: ["The defaults of a setup's numbers.", 'Defaults'],
        turnsToDraw: 'The turns after which a duel is drawn.',
      },
    },
    CatalogProfession: {
      about: 'What a profession can do.',
      fields: {
        ...catalogItemFields,
        isSoldier: 'Whether it may carry a weapon and armour.',
        lengths: ['The lengths of weapon that it may carry, besides plain ones.', 'Length[]'],
        skill: ['Its skill, if it has one.', 'Skill'],
        steps: 'How far it walks in a turn.',
        charges: 'Whether it may walk and attack in one turn.',
        homeArenas: ['Where its skill is stronger.', 'Arena[]'],
        weapons: 'The ids of the ready weapons that it may carry.',
        armors: 'The ids of the ready armours that it may wear.',
      },
    },
    CatalogSkill: {
      about: 'What a skill does.',
      fields: {
        ...catalogItemFields,
        length: ['The length of weapon that it needs.', 'Length'],
        effect: 'What it does anywhere.',
        homeEffect: 'What it does in a home arena.',
      },
    },
    CatalogArena: {
      about: 'An arena.',
      fields: { ...catalogItemFields, homeOf: ['Who is at home in it.', 'Profession[]'] },
    },
    CatalogLength: {
      about: 'A length of weapon.',
      fields: { ...catalogItemFields, reach: 'The distance at which it can strike.' },
    },
    CatalogTrait: {
      about: 'What a kind of trait does.',
      fields: { ...catalogItemFields, effect: 'Its effect.', fields: 'The fields that it takes.' },
    },
    CatalogWeapon: { about: 'A ready weapon.', fields: { ...weaponFields, ...catalogItemFields } },
    CatalogArmor: { about: 'A ready armour.', fields: { ...catalogItemFields, defense: DEFENSE } },
    Defaults: {
      about: 'The numbers that a setup may leave out.',
      entries: { key: 'field', value: 'The default of the number of this name.' },
    },
    ...limitModels,
  },
};
