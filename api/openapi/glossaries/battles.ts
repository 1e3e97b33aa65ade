// What the duel and the skirmish have in common.
import type { Fields, Model } from '../glossary.ts';

export const advanceModel: Model = {
  about: 'Plays some turns. A seed gives the same fight however it is cut into moves.',
  fields: { type: 'The only move.', turns: "How many single fighters' turns to play." },
  example: { type: 'advance', turns: 10 },
};

export const turnFields: Fields = {
  turn: 'How many turns have been played.',
  next: 'The index of the fighter to act; null at the end.',
};

export const catalogItemFields: Fields = { id: 'Its id.', name: 'Its name, in English.' };

export const limitModels: Record<string, Model> = {
  Limits: {
    about: 'The limits of the numbers in a setup.',
    entries: { key: 'field', value: ['The limits of the field of this name.', 'Limit'] },
  },
  Limit: {
    about: 'A range, with both ends included.',
    fields: { min: 'The lowest value.', max: 'The highest value.' },
  },
};
