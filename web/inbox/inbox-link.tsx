import type { VNode } from 'preact';
import { isYourTurn, type Invitation, type MatchRow } from '../../api/match-shapes.ts';
import { Icon } from '../art/icon.tsx';
import { linkToMatch } from '../browser/route.ts';
import { useGameLabel } from '../game/game.ts';
import { describeResult } from '../match/match-words.ts';
import { useSession } from '../session/session.ts';
import { formatList } from '../text/format.ts';
import { Countdown } from '../ui/countdown.tsx';
import { rivalsIn } from './inbox.ts';

export function InboxLink({ to }: { to: MatchRow | Invitation }): VNode {
  const { title, icon } = useGameLabel(to.game);
  const { player } = useSession();
  const isInvitation = 'host' in to;
  return (
    <a href={linkToMatch(to.game, to.id)} data-game={to.game}>
      <Icon name={icon} />
      {isInvitation ? (
        <span>
          <strong>{to.host.name} invites you</strong> to a match of {title}
        </span>
      ) : (
        <span>
          <strong>{headlineOf(to, player?.id)}</strong> in {title}, against{' '}
          {formatList(rivalsIn(to))}
        </span>
      )}
      {!isInvitation && isYourTurn(to) && to.deadline && <Countdown deadline={to.deadline} />}
    </a>
  );
}

function headlineOf(match: MatchRow, player: string | undefined): string {
  if (match.outcome) return describeResult(match.outcome, match.seats, player);
  return isYourTurn(match) ? 'Your turn' : 'Play has begun';
}
