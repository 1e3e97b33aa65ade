import type { VNode } from 'preact';
import type { MatchReply } from '../../api/match-shapes.ts';
import { namesOf } from '../../core/engine/names.ts';
import { isVoid } from '../../core/engine/outcome.ts';
import { Icon } from '../art/icon.tsx';
import { linkToGame, openMatch } from '../browser/route.ts';
import { useGame, useGameClient } from '../game/game.ts';
import { useReveal } from '../hooks/use-reveal.ts';
import { useTask } from '../hooks/use-task.ts';
import { OwnRating } from '../ratings/own-rating.tsx';
import { useSession } from '../session/session.ts';
import { formatOrdinal } from '../text/format.ts';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';
import { describeOutcome, describeOwnPlace, winnersOf, type Outcome } from './match-words.ts';

export function OutcomeBanner({ match, outcome }: { match: MatchReply; outcome: Outcome }): VNode {
  const game = useGame();
  const api = useGameClient();
  const task = useTask();
  const reason = outcome.reason === 'forfeit' && match.timedOut ? 'timed-out' : outcome.reason;
  const hasPlayed = match.yourSeats.length > 0;
  const { player } = useSession();
  const ownPlace = match.seats.length > 1 && describeOwnPlace(outcome, match, player?.id);
  const isWon = outcome.winner !== null || winnersOf(outcome, match).length > 0;
  const offersRematch =
    hasPlayed && game.WithEntry && match.seats.length > 1 && match.view !== null;
  const rematch = (): void => task.run(async () => openMatch(await api.rematch({ id: match.id })));
  return (
    <section ref={useReveal()} class="outcome" aria-label="Result">
      <Icon name={isWon ? 'crown' : 'banner'} />
      <h2>{describeOutcome({ ...outcome, reason }, match, game.winVerb)}</h2>
      {ownPlace && <strong class="own-place">{ownPlace}</strong>}
      {isVoid(outcome) && <p>This match could not go on, so it counts for nobody.</p>}
      <div class="row">
        {offersRematch && (
          <Button isDisabled={task.isBusy} onClick={rematch}>
            Rematch
          </Button>
        )}
        <a class="button primary" href={linkToGame(game.id)}>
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

function Placings({ seats, ranks }: { seats: MatchReply['seats']; ranks: number[] }): VNode {
  const places = namesOf(seats).map((name, seat) => ({
    name,
    hasLeft: seats[seat]?.leftBy !== undefined,
    place: 1 + ranks.filter((rank) => rank < (ranks[seat] ?? 0)).length,
  }));
  return (
    <ol class="placings" aria-label="Placings">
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
