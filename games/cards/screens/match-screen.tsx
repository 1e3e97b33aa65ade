import type { ReactNode } from 'react';
import { Button, Curtain, Loaded, MatchLayout, paintOf } from 'turnkeep/ui';
import type { LiveCardMatch } from './api.ts';
import { Board } from './board.tsx';
import { useCatalog } from './catalog.ts';
import { HeroFigure } from './pieces.tsx';
import { useBotTurn } from './use-bot-turn.ts';
import { useHotSeat } from './use-hot-seat.ts';

const NUMERALS = ['I', 'II'];

export function MatchScreen(props: LiveCardMatch): ReactNode {
  const { live, hiddenSeat, reveal } = useHotSeat(withHeroesToldApart(props));
  const catalog = useCatalog();
  const botTurn = useBotTurn(live, catalog.value !== undefined);
  const { view, legalMoves } = live;

  // With no move to make, as after the end, the table stays in sight and only the hand is hidden.
  const hidden = hiddenSeat === undefined ? undefined : view.players[hiddenSeat];
  const isCurtained = hidden !== undefined && legalMoves.length > 0;

  const title = view.players.map(({ hero }) => hero).join(' against ');
  return (
    <MatchLayout live={live} title={title} told={isCurtained ? [] : botTurn.told} hasResignation>
      {isCurtained && (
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
      {!isCurtained && (
        <Loaded from={catalog}>
          {(loaded) => <Board live={live} catalog={loaded} botTurn={botTurn} />}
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
function withHeroesToldApart(live: LiveCardMatch): LiveCardMatch {
  const { view, match } = live;
  const { outcome } = match;
  if (view.players[0]?.hero !== view.players[1]?.hero) return live;
  const numbered = (name: string, seat: number): string => `${name} ${NUMERALS[seat]}`;
  const players = view.players.map((player, seat) => ({
    ...player,
    hero: numbered(player.hero, seat),
  }));
  const winner = outcome?.winner
    ? { ...outcome.winner, name: numbered(outcome.winner.name, outcome.winner.side) }
    : null;
  return {
    ...live,
    view: { ...view, players },
    match: { ...match, outcome: outcome && { ...outcome, winner } },
  };
}
