// What a game's routes must allow for. A running match may need what the newest rules have dropped.
import { hasBot, hasLobby, versionsOf, type Rules } from './rules.ts';

/** Releases store these names. */
const FEATURES = {
  moves: ({ instant }) => !instant,
  lobby: hasLobby,
  begin: (game) => hasLobby(game) && (game.seats.min < game.seats.max || hasBot(game)),
  kick: ({ seats }) => seats.max > 2,
  offers: ({ draws, undo }) => Boolean(draws) || Boolean(undo),
  search: ({ imagine }) => imagine !== undefined,
  entry: ({ schemas }) => schemas.entry !== undefined,
  title: ({ title, listing }) => (title ?? listing) !== undefined,
} satisfies Record<string, (game: Rules) => boolean>;

export type Feature = keyof typeof FEATURES;

/** Whether any version or release of the game has it. */
export function hasEver(game: Rules, feature: Feature): boolean {
  const { all = [] } = game.releases ?? {};
  return (
    versionsOf(game).some(FEATURES[feature]) ||
    all.some(({ features }) => features.includes(feature))
  );
}

export function featuresOf(game: Rules): Feature[] {
  return (Object.keys(FEATURES) as Feature[]).filter((feature) => hasEver(game, feature));
}

export function languagesOf(game: Rules): string[] {
  const { all = [] } = game.releases ?? {};
  const own = versionsOf(game).flatMap(({ narrators }) => Object.keys(narrators));
  return [...new Set([...own, ...all.flatMap(({ languages }) => languages)])];
}
