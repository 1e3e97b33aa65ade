// Apart from index.ts, so that a client can name these games without holding their rules.
export const BUILT_IN_NAMES = ['dungeon', 'duel', 'skirmish', 'autobattler', 'cards'] as const;

export type BuiltInName = (typeof BUILT_IN_NAMES)[number];
