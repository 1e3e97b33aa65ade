import type { VNode } from 'preact';
import { paintOf } from '../art/paint.ts';
import { Curtain } from '../match/curtain.tsx';
import { MatchLayout } from '../match/match-layout.tsx';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/states.tsx';
import { Board } from './board.tsx';
import { useCatalog } from './catalog.ts';
import { HeroFigure } from './pieces.tsx';
import type { LiveCardMatch } from './types.ts';
import { useBotTurn } from './use-bot-turn.ts';
import { useHotSeat } from './use-hot-seat.ts';

const NUMERALS = ['I', 'II'];

export function MatchScreen(props: { live: LiveCardMatch }): VNode {
  const { live, hiddenSeat, reveal } = useHotSeat({
    ...props.live,
    match: withHeroesToldApart(props.live.match),
  });
  const catalog = useCatalog();
  const botTurn = useBotTurn(live, catalog.value !== undefined);
  const { view, seats, legalMoves } = live.match;

  // With no move to make, as after the end, the table stays in sight and only the hand is hidden.
  const hidden = hiddenSeat === undefined ? undefined : view?.players[hiddenSeat];
  const isCurtained = hidden !== undefined && legalMoves.length > 0;

  const title = view
    ? view.players.map(({ hero }) => hero).join(' against ')
    : `${seats[0]?.name}'s table`;
  return (
    <MatchLayout live={live} title={title} told={isCurtained ? [] : botTurn.told}>
      {view && isCurtained && (
        <Curtain
          name={hidden.hero}
          picture={
            <span style={paintOf(view.activeSeat)}>
              <HeroFigure seat={view.activeSeat} />
            </span>
          }
          action="Show my hand"
          onLift={reveal}
        />
      )}
      {view && !isCurtained && (
        <Loaded from={catalog}>
          {(loaded) => <Board live={live} view={view} catalog={loaded} botTurn={botTurn} />}
        </Loaded>
      )}
      {hidden && !isCurtained && (
        <div>
          <Button icon="eye" onClick={reveal}>
            Show {hidden.hero}'s hand
          </Button>
        </div>
      )}
    </MatchLayout>
  );
}

/** In a match that release 0.1.0 began, both heroes may bear one name. */
function withHeroesToldApart(match: LiveCardMatch['match']): LiveCardMatch['match'] {
  const { view, outcome } = match;
  if (!view || view.players[0]?.hero !== view.players[1]?.hero) return match;
  const numbered = (name: string, seat: number): string => `${name} ${NUMERALS[seat]}`;
  const players = view.players.map((player, seat) => ({
    ...player,
    hero: numbered(player.hero, seat),
  }));
  const winner = outcome?.winner
    ? { ...outcome.winner, name: numbered(outcome.winner.name, outcome.winner.side) }
    : null;
  return { ...match, view: { ...view, players }, outcome: outcome && { ...outcome, winner } };
}
