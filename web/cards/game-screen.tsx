import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { paintOf } from '../art/figure.tsx';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { Curtain } from '../match/curtain.tsx';
import { MatchLayout } from '../match/match-layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { Board } from './board.tsx';
import { HeroFigure } from './pieces.tsx';
import type { LiveGame } from './types.ts';

const NUMERALS = ['I', 'II'];

export function GameScreen(props: { live: LiveGame }): VNode {
  const live = { ...props.live, match: withHeroesToldApart(props.live.match) };
  const { cards } = useClient();
  const catalog = useLoad(() => cards.catalog());
  const { view, status, seats, yourSeats } = live.match;

  // At one screen, each turn waits behind a curtain until its player lifts it.
  const [liftedFor, setLiftedFor] = useState<string>();
  const turn = view ? `${view.activeSeat}/${view.players[view.activeSeat]?.turn}` : undefined;
  const isCurtained = status === 'active' && yourSeats.length > 1 && liftedFor !== turn;

  const title = view
    ? view.players.map(({ hero }) => hero).join(' against ')
    : `${seats[0]?.name}'s table`;
  return (
    // The narration names the cards that the next player has drawn, so it waits too.
    <MatchLayout live={live} title={title} told={isCurtained ? [] : live.events}>
      {view && isCurtained && (
        <Curtain
          name={view.players[view.activeSeat]?.hero ?? ''}
          picture={
            <span style={paintOf(view.activeSeat)}>
              <HeroFigure seat={view.activeSeat} />
            </span>
          }
          action="Show my hand"
          onLift={() => setLiftedFor(turn)}
        />
      )}
      {view && !isCurtained && (
        <Loaded from={catalog}>
          {(loaded) => <Board live={live} view={view} catalog={loaded} />}
        </Loaded>
      )}
    </MatchLayout>
  );
}

/** In a match that release 0.1.0 began, both heroes may bear one name. */
function withHeroesToldApart(match: LiveGame['match']): LiveGame['match'] {
  const { view, outcome } = match;
  if (!view || view.players[0]?.hero !== view.players[1]?.hero) return match;
  const numbered = (name: string, seat: number): string => `${name} ${NUMERALS[seat]}`;
  const players = view.players.map((side, seat) => ({ ...side, hero: numbered(side.hero, seat) }));
  const winner = outcome?.winner
    ? { ...outcome.winner, name: numbered(outcome.winner.name, outcome.winner.side) }
    : null;
  return { ...match, view: { ...view, players }, outcome: outcome && { ...outcome, winner } };
}
