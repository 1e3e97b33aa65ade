/** Apart from the games themselves, so that a function can know the names without the rules. */
export const GAME_NAMES = ['dungeon', 'duel', 'skirmish', 'autobattler', 'cards'] as const;

export type GameName = (typeof GAME_NAMES)[number];
