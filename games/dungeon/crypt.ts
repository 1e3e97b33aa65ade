import type { EntitySet } from './entities.ts';
import type { MapPlan } from './schemas.ts';

/** Common chests may be traps here, so not every door is worth opening. */
export const CRYPT_ENTITIES: EntitySet = {
  die: { min: 1, max: 100 },
  chests: {
    common: { min: -15, max: 25 },
    rare: { min: 20, max: 50 },
    legendary: { min: 60, max: 120 },
  },
  monsters: {
    rat: { strength: { min: 5, max: 20 }, weaken: 2 },
    skeleton: { strength: { min: 20, max: 40 }, weaken: 5 },
    ghoul: { strength: { min: 40, max: 70 }, weaken: 8 },
    wraith: { strength: { min: 60, max: 90 }, weaken: 9 },
    lich: { strength: { min: 100, max: 140 }, weaken: 10 },
  },
  reward: 'remaining',
};

/** Three wings off a nave, each with a prize at its far end and a way round to the next. */
export const CRYPT: MapPlan & { name: string } = {
  name: 'The Crypt',
  start: 'gate',
  exit: 'daylight',
  rooms: [
    { id: 'gate', doors: ['porch'] },
    { id: 'porch', doors: ['nave', 'lodge', 'well'], monster: 'rat' },
    { id: 'lodge', chest: 'common' },
    { id: 'nave', doors: ['cloister', 'crossing', 'vestry'] },

    { id: 'well', doors: ['cistern'] },
    { id: 'cistern', doors: ['sluice', 'cloister'], monster: 'rat' },
    { id: 'sluice', doors: ['grotto'], monster: 'ghoul' },
    { id: 'grotto', chest: 'rare' },
    { id: 'cloister', doors: ['ossuary'], chest: 'common' },
    { id: 'ossuary', doors: ['bone-pit', 'catacomb'], monster: 'skeleton' },
    { id: 'bone-pit', chest: 'common' },
    { id: 'catacomb', doors: ['niches', 'undercroft'], monster: 'ghoul' },
    { id: 'niches', doors: ['reliquary'], monster: 'wraith' },
    { id: 'reliquary', chest: 'legendary' },

    { id: 'vestry', doors: ['library', 'bell-stair'], chest: 'common' },
    { id: 'bell-stair', doors: ['belfry'], monster: 'rat' },
    { id: 'belfry', chest: 'rare' },
    { id: 'library', doors: ['scriptorium', 'chapel'], monster: 'skeleton' },
    { id: 'scriptorium', doors: ['sealed-cell'], chest: 'common' },
    { id: 'sealed-cell', monster: 'wraith' },
    { id: 'chapel', doors: ['crossing', 'gallery'], chest: 'rare' },

    { id: 'crossing', doors: ['undercroft'], monster: 'skeleton' },
    { id: 'undercroft', doors: ['embalmery', 'great-stair'] },
    { id: 'embalmery', chest: 'common' },
    { id: 'gallery', doors: ['antechamber'], monster: 'ghoul' },
    { id: 'antechamber', doors: ['royal-tomb', 'great-stair'] },
    { id: 'royal-tomb', doors: ['hoard'], monster: 'lich' },
    { id: 'hoard', chest: 'legendary' },
    { id: 'great-stair', doors: ['daylight'], monster: 'skeleton' },
    { id: 'daylight' },
  ],
};
