import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../art/icon.tsx';
import { useGame } from '../lib/game.ts';
import { linkTo } from '../lib/route.ts';
import { CopyButton } from '../ui/button.tsx';
import { Badge, Title } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { Narration, type Line } from './narration.tsx';
import { OutcomeBanner } from './outcome.tsx';
import type { LiveMatch } from './use-match.ts';

interface MatchLayoutProps<Move> {
  live: LiveMatch<unknown, Move, Line>;
  title: string;
  /** The events to narrate, where the screen holds some back. The result waits for them all. */
  told?: Line[];
  children: ComponentChildren;
}

/** What surrounds every game's board: the link, the result, the narration and the dice. */
export function MatchLayout<Move>(props: MatchLayoutProps<Move>): VNode {
  const { live, title, told = live.events, children } = props;
  const { match } = live;
  const game = useGame();
  const outcome = told.length === live.events.length ? match.outcome : null;
  return (
    <div class="match" data-version={match.version} data-busy={live.isBusy}>
      <div class="match-heading row">
        <a
          class="button quiet icon-only"
          href={linkTo(game.id)}
          aria-label={`Back to ${game.title}`}
        >
          <Icon name="back" />
        </a>
        <Title>{title}</Title>
        {match.practice && <Badge icon="die">Practice</Badge>}
        {match.yourSeats.length === 0 && match.status !== 'waiting' && (
          <Badge icon="eye">Watching</Badge>
        )}
        <CopyButton text={location.href}>Copy link</CopyButton>
      </div>
      <div class="stack">
        <div class="announcer" aria-live="polite">
          {outcome && <OutcomeBanner outcome={outcome} />}
        </div>
        {children}
        <Failure error={live.refusal} />
      </div>
      <div class="stack">
        <Narration events={told} language={live.language} onLanguage={live.setLanguage} />
        <Dice {...match.dice} />
      </div>
    </div>
  );
}

function Dice({ commitment, seed }: { commitment: string; seed: string | null }): VNode {
  return (
    <details class="dice">
      <summary>Check the dice</summary>
      <p>
        Every roll follows from a seed, fixed before the first move. Its SHA-256 is{' '}
        <code>{commitment}</code>
      </p>
      {seed === null ? (
        <p>The seed is shown when the match ends.</p>
      ) : (
        <p>
          The seed was <code>{seed}</code>
        </p>
      )}
    </details>
  );
}
