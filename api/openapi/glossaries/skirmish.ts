import type { Fields, GroupGlossary } from '../glossary.ts';
import { advanceModel, catalogItemFields, limitModels, turnFields } from './battles.ts';

const statFields: Fields = {
  life: 'Its life.',
  mana: 'Its mana, which abilities use.',
  speed: 'The cells that it walks in a turn. Each also adds 3 to its percentage of dodges.',
  attack: 'Its attack without a weapon.',
  agility: 'The percentage of unblocked blows that it dodges, before speed.',
  luck: 'The percentage of blows that it blocks.',
};

const HOLD_RANGE = 'If true, fighters walk only until their weapon reaches.';
const RANGE = 'The distance at which it can strike.';
const STARTING_DURABILITY = 'Its durability when new; null for the arm, which never wears.';

const warrior = (name: string, position: number): object => ({ name, class: 'warrior', position });
const FRESH = {
  life: 120,
  mana: 20,
  weapon: { id: 'sword', name: 'sword', durability: 500, startingDurability: 500, range: 1 },
  stats: { life: 120, mana: 20, speed: 2, attack: 10, agility: 5, luck: 10 },
  enemy: null,
};

export const skirmish: GroupGlossary = {
  about: 'Up to 32 fighters stand on a line of cells, and fight until one is left.',
  operations: {},
  models: {
    Setup: {
      about: 'The fighters of a skirmish.',
      fields: {
        fighters: ['The fighters, in the order in which they act.', 'FighterSetup[]'],
        holdRange: HOLD_RANGE,
      },
      example: { fighters: [warrior('Ilya', 0), warrior('Marya', 8)] },
    },
    FighterSetup: {
      about: 'A fighter as it begins.',
      fields: {
        name: 'Its name, which no other fighter may have.',
        class: ['Gives its numbers, weapon and abilities.', 'Class'],
        position: 'Its cell. Fighters may share one.',
        stats: ["Replaces any of its class's numbers.", 'StatChanges'],
      },
    },
    StatChanges: { about: "Some of a fighter's six numbers.", fields: statFields },
    Stats: { about: "A fighter's six numbers.", fields: statFields },
    Class: { about: 'A class of fighter.' },
    WeaponId: { about: 'A kind of weapon.' },
    Ability: { about: "One of a class's abilities." },
    Move: advanceModel,
    View: {
      about: 'A skirmish as it stands.',
      fields: {
        ...turnFields,
        round: 'The round of the next turn, from 1; at the end, the last round.',
        holdRange: HOLD_RANGE,
        fighters: ['The fighters in the order of the setup, the dead included.', 'Fighter[]'],
      },
      example: {
        round: 1,
        turn: 0,
        next: 0,
        holdRange: false,
        fighters: [
          { ...warrior('Ilya', 0), ...FRESH },
          { ...warrior('Marya', 8), ...FRESH },
        ],
      },
    },
    Fighter: {
      about: 'A fighter as it stands.',
      fields: {
        name: 'Its name.',
        class: ['Its class.', 'Class'],
        life: 'The life that it has left.',
        mana: 'The mana that it has left.',
        position: 'Its cell.',
        weapon: ['The weapon in its hand.', 'Weapon'],
        stats: ['The numbers that it began with.', 'Stats'],
        enemy: 'The index of its living enemy, or null.',
      },
    },
    Weapon: {
      about: 'A weapon in use.',
      fields: {
        ...catalogItemFields,
        id: ['Its kind.', 'WeaponId'],
        durability: 'The durability that it has left; null for the arm.',
        startingDurability: STARTING_DURABILITY,
        range: RANGE,
      },
    },
    Event: {
      about: 'One line of the transcript of a skirmish.',
      fields: {
        fighter: "The fighter's index.",
        enemy: "Its enemy's index.",
        weapon: ['The weapon that it now holds.', 'WeaponId'],
        durability: "The weapon's durability afterwards; null for the arm.",
        distance: 'How far away the enemy is.',
        position: "The fighter's cell afterwards.",
        abilities: ['The abilities that fired.', 'Ability[]'],
      },
      variants: {
        'round-started': { about: 'A round began.', fields: { round: 'Its number, from 1.' } },
        rearmed: {
          about: 'A fighter replaced a broken weapon.',
          fields: { broken: ['The weapon that broke.', 'WeaponId'] },
        },
        'enemy-chosen': { about: 'A fighter picked its enemy.' },
        moved: { about: 'A fighter walked.', fields: { from: 'The cell that it left.' } },
        'out-of-range': { about: 'A fighter could not reach its enemy.' },
        attacked: {
          about: 'A fighter struck.',
          fields: { damage: 'The damage before any defence.' },
        },
        thrown: { about: 'A fighter was thrown out of a shared cell.' },
        blocked: { about: 'A fighter took a blow on its weapon.' },
        dodged: { about: 'A fighter dodged a blow.' },
        hit: {
          about: 'A blow landed on a fighter.',
          fields: {
            damage: 'The damage that its abilities let through.',
            life: 'Its life afterwards.',
            mana: 'Its mana afterwards.',
          },
        },
        defeated: { about: 'A fighter fell.' },
        won: { about: 'A fighter is the last one standing.' },
        drawn: { about: 'Several fighters still stand after the last round.' },
      },
      example: { type: 'round-started', round: 1 },
    },
    Catalog: {
      about: "All that a skirmish's setup can name.",
      fields: {
        classes: ['The classes.', 'CatalogClass[]'],
        weapons: ['The weapons.', 'CatalogWeapon[]'],
        abilities: ['The abilities.', 'CatalogAbility[]'],
        limits: ["The limits of a setup's numbers.", 'Limits'],
        roundsToDraw: 'The rounds after which a skirmish is drawn.',
      },
    },
    CatalogClass: {
      about: 'What a class begins with.',
      fields: {
        ...catalogItemFields,
        id: ['Its id.', 'Class'],
        stats: ['Its numbers.', 'Stats'],
        weapon: ['Its weapon.', 'WeaponId'],
        abilities: ['Its abilities.', 'Ability[]'],
        ability: 'All its abilities, told in one line.',
      },
    },
    CatalogWeapon: {
      about: 'A kind of weapon.',
      fields: {
        ...catalogItemFields,
        id: ['Its id.', 'WeaponId'],
        attack: "What it adds to its fighter's attack.",
        durability: STARTING_DURABILITY,
        range: RANGE,
      },
    },
    CatalogAbility: {
      about: 'What an ability does.',
      fields: { ...catalogItemFields, id: ['Its id.', 'Ability'], effect: 'Its effect.' },
    },
    ...limitModels,
  },
};
