import type { VNode } from 'preact';
import type { Listing } from '../../api/match-shapes.ts';
import { Glyph } from '../art/icon.tsx';
import { ICONS } from '../art/icons.ts';
import { Scenery } from '../art/scenery.tsx';
import type { GameModule } from '../game/game.ts';
import { useMatch } from '../match/use-match.ts';
import { useClient } from '../session/session.ts';
import { Loaded } from '../ui/states.tsx';
import { DecksPage } from './decks-page.tsx';
import { MatchScreen } from './match-screen.tsx';
import { PlayPage, WithDeck } from './play-page.tsx';
import { Rules } from './rules.tsx';

function Fan(): VNode {
  return (
    <>
      <Scenery landscape="forest" />
      <span class="cover-row fan">
        {Object.entries({ frost: ICONS.snowflake, dusk: ICONS.skull, ember: ICONS.flame }).map(
          ([palette, path]) => (
            <span key={palette} data-palette={palette}>
              <Glyph path={path} />
            </span>
          ),
        )}
      </span>
    </>
  );
}

/** A starter deck's hero has its player's name. */
function describeHost({ host, hero = host.name }: Listing & { hero?: string }): string {
  return hero === host.name ? hero : `${host.name}, as ${hero}`;
}

export const cards: GameModule = {
  id: 'cards',
  title: 'Cards',
  tagline: 'Build a deck, then outplay the bot, a friend or a stranger.',
  icon: 'cards',
  Cover: Fan,
  Rules,
  WithEntry: WithDeck,
  describeHost,
  tabs: [
    { slug: 'play', label: 'Play', Page: PlayPage },
    { slug: 'decks', label: 'Decks', Page: DecksPage },
  ],
  MatchPage: ({ id }) => (
    <Loaded from={useMatch(useClient().cards, id)}>{(live) => <MatchScreen live={live} />}</Loaded>
  ),
};
