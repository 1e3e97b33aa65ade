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
import { OutcomeBanner } from './outcome.tsx';
import { ReviewBar } from './review-bar.tsx';
import type { LiveMatch } from './use-match.ts';

interface MatchLayoutProps<Move> {
  live: LiveMatch<unknown, Move, Line>;
  title: string;
  /** The events to narrate, where the screen holds some back. The result waits for them all. */
  told?: Line[];
  /** Narrated in place of the events. */
  story?: Line[];
  /** The board of a match that has begun. */
  children: ComponentChildren;
}

/** What surrounds every game's board: the waiting room, the result, the story, the rules and the dice. */
export function MatchLayout<Move>(props: MatchLayoutProps<Move>): VNode {
  const { live, title, told = live.events, story = told, children } = props;
  const { match, review } = live;
  const game = useGame();
  const isTold = told.length === live.events.length;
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
