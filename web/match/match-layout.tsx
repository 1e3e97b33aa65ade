import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../art/icon.tsx';
import { linkToGame } from '../browser/route.ts';
import { useGame } from '../game/game.ts';
import { WaitingRoom } from '../seating/waiting-room.tsx';
import { Badge } from '../ui/badge.tsx';
import { CopyButton } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';
import { Title } from '../ui/title.tsx';
import { Dice } from './dice.tsx';
import { Narration, type Line } from './narration.tsx';
import { Offers } from './offers.tsx';
import { OutcomeBanner } from './outcome.tsx';
import { ReviewBar } from './review-bar.tsx';
import { SeatStrip } from './seat-strip.tsx';
import { storyOf } from './story.ts';
import type { LiveMatch } from './use-match.ts';

interface MatchLayoutProps<Move> {
  live: LiveMatch<unknown, Move, Line>;
  title: string;
  /** Narrated in place of the story, where the screen holds events back. The result waits for them all. */
  told?: Line[] | undefined;
  /** For a board that does not show who plays. Seats with clocks or teams are listed anyway. */
  listsSeats?: boolean;
  /** The board of a match that has begun. */
  children: ComponentChildren;
}

/** What surrounds every game's board: the seats and their clocks, offers, the result and the story. */
export function MatchLayout<Move>(props: MatchLayoutProps<Move>): VNode {
  const { live, title, told, listsSeats = false, children } = props;
  const { match, review } = live;
  const game = useGame();
  const isTold = !told || told.length === live.events.length;
  const story = told ?? storyOf(live, game.description.languages.length > 0);
  const hasSeatStrip = listsSeats || match.timeLeft !== null || match.teams !== undefined;
  return (
    <div class="match" data-version={match.version} data-busy={live.isBusy}>
      <div class="match-heading row">
        <a
          class="button quiet icon-only"
          href={linkToGame(game.id)}
          aria-label={`Back to ${game.title}`}
        >
          <Icon name="back" />
        </a>
        <Title>{title}</Title>
        {match.practice && <Badge icon="die">Practice</Badge>}
        {match.rated && <Badge icon="crown">Rated</Badge>}
        {match.yourSeats.length === 0 && match.status !== 'waiting' && (
          <Badge icon="eye">Watching</Badge>
        )}
        <CopyButton text={location.href}>Copy link</CopyButton>
      </div>
      <div class="stack">
        {review && (isTold || review.hasBegun) && <ReviewBar review={review} />}
        <div class="announcer" aria-live="polite">
          {match.outcome && isTold && <OutcomeBanner match={match} outcome={match.outcome} />}
        </div>
        {hasSeatStrip && match.status !== 'waiting' && (
          <SeatStrip reading={live} isNumbered={listsSeats} />
        )}
        {match.status === 'active' && !live.isPast && <Offers live={live} />}
        {match.status === 'waiting' ? <WaitingRoom live={live} /> : children}
        <Failure error={live.refusal} />
      </div>
      <div class="stack">
        <Narration events={story} language={live.language} onLanguage={live.setLanguage} />
        <details class="aside">
          <summary>Rules</summary>
          <div class="prose">
            <game.Rules />
          </div>
        </details>
        <Dice match={match} />
      </div>
    </div>
  );
}
