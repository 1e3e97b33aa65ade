import { useContext, type ReactNode } from 'react';
import type { MatchRow } from '../../api/match-shapes.ts';
import { Icon } from '../art/icon.tsx';
import { linkToMatch } from '../browser/route.ts';
import { useGameLabel } from '../game/game.ts';
import { EMPTY_INBOX, InboxContext, upToDate } from '../inbox/inbox.ts';
import { describePlayers, describeResult, describeStatus } from '../match/match-words.ts';
import { useClient, usePlayer } from '../react/provider.tsx';
import { formatMoment } from '../text/format.ts';
import { Badge } from '../ui/badge.tsx';
import { Panel } from '../ui/layout.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/states.tsx';

export function MatchList({ game }: { game?: string }): ReactNode {
  const { players } = useClient();
  const inbox = useContext(InboxContext) ?? EMPTY_INBOX;
  return (
    <Panel title="Your matches">
      <Paged
        readKey="your-matches"
        load={(page) => players.listMatches({ query: { ...page, game } })}
        empty={<Empty icon="scroll">No matches yet. Each one that you start is kept here.</Empty>}
      >
        {(matches) => (
          <ul className="match-list">
            {upToDate(matches, inbox).map((match) => (
              <Row key={match.id} match={match} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}

function Row({ match }: { match: MatchRow }): ReactNode {
  const game = useGameLabel(match.game);
  const viewer = usePlayer().player?.id;
  const facts = [
    match.title !== undefined && game.title,
    describePlayers(match, viewer),
    match.practice && 'Practice',
  ];
  return (
    <li {...game.tint}>
      {/* A game that is no longer served has no page to link to. */}
      <a href={game.isServed ? linkToMatch(match.game, match.id) : undefined}>
        <Icon name={game.icon} />
        <span>
          <strong>{match.title ?? game.title}</strong>{' '}
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        <span className="standing">
          {match.outcome ? (
            <span>{describeResult(match.outcome, match, viewer)}</span>
          ) : (
            <Badge tone="accent">{describeStatus(match, viewer)}</Badge>
          )}{' '}
          <small>{formatMoment(match.createdAt)}</small>
        </span>
      </a>
    </li>
  );
}
