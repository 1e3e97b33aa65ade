import type { ReactNode } from 'react';
import type { MatchReply } from '../../api/match-shapes.ts';
import { namesOf } from '../../core/engine/names.ts';
import { isVoid } from '../../core/engine/outcome.ts';
import { Icon } from '../art/icon.tsx';
import { openMatch } from '../browser/route.ts';
import { useGame } from '../game/game.ts';
import { useReveal } from '../hooks/use-reveal.ts';
import { OwnRating } from '../ratings/own-rating.tsx';
import { usePlayer } from '../react/provider.tsx';
import { useActions } from '../react/use-read.ts';
import { useTask } from '../react/use-task.ts';
import { formatOrdinal } from '../text/format.ts';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';
import { describeOutcome, describeOwnPlace, winnersOf, type Outcome } from './match-words.ts';

interface OutcomeProps {
  match: MatchReply;
  outcome: Outcome;
  playAgain: string;
}

export function OutcomeBanner({ match, outcome, playAgain }: OutcomeProps): ReactNode {
  const game = useGame();
  const api = useActions();
  const task = useTask();
  const hasPlayed = match.yourSeats.length > 0;
  const { player } = usePlayer();
  const ownPlace = match.seats.length > 1 && describeOwnPlace(outcome, match, player?.id);
  const isWon = outcome.winner !== null || winnersOf(outcome, match).length > 0;
  const offersRematch = hasPlayed && match.seats.length > 1 && match.view !== null;
  const rematch = (): void => task.run(async () => openMatch(await api.rematch({ id: match.id })));
  return (
    <section ref={useReveal()} className="outcome" aria-label="Result">
      <Icon name={isWon ? 'crown' : 'banner'} />
      <h2>{describeOutcome(outcome, match, game.screens.winVerb)}</h2>
      {ownPlace && <strong className="own-place">{ownPlace}</strong>}
      {isVoid(outcome) && <p>This match could not go on, so it counts for nobody.</p>}
      <div className="row">
        {offersRematch && (
          <Button isDisabled={task.isBusy} onClick={rematch}>
            {match.rated ? 'Unrated rematch' : 'Rematch'}
          </Button>
        )}
        <a className="button primary" href={playAgain}>
          Play again
        </a>
      </div>
      {outcome.ranks && outcome.ranks.length > 2 && (
        <Placings seats={match.seats} ranks={outcome.ranks} />
      )}
      {hasPlayed && match.rated && <OwnRating />}
      <Failure error={task.error} />
    </section>
  );
}

function Placings({ seats, ranks }: { seats: MatchReply['seats']; ranks: number[] }): ReactNode {
  const places = namesOf(seats).map((name, seat) => ({
    name,
    hasLeft: seats[seat]?.leftBy !== undefined,
    place: 1 + ranks.filter((rank) => rank < (ranks[seat] ?? 0)).length,
  }));
  return (
    <ol className="placings" aria-label="Placings">
      {places
        .toSorted((one, other) => one.place - other.place)
        .map(({ name, hasLeft, place }) => (
          <li key={name}>
            <strong>{formatOrdinal(place)}</strong> {name} {hasLeft && <small>(out)</small>}
          </li>
        ))}
    </ol>
  );
}
