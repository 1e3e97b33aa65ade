import type { VNode } from 'preact';
import type { MatchSummary } from '../../api/match-shapes.ts';
import { Icon } from '../art/icon.tsx';
import { formatMoment } from '../lib/format.ts';
import { useGames } from '../lib/game.ts';
import { linkToMatch } from '../lib/route.ts';
import { useClient } from '../lib/session.ts';
import { describeOutcome } from '../match/outcome.tsx';
import { Badge, Panel } from '../ui/layout.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/states.tsx';

export function MatchList({ game }: { game?: string }): VNode {
  const { players } = useClient();
  return (
    <Panel title="Your matches">
      <Paged
        load={(page) => players.listMatches({ query: { ...page, game } })}
        empty={<Empty icon="scroll">No matches yet. Each one that you start is kept here.</Empty>}
      >
        {(matches) => (
          <ul class="match-list">
            {matches.map((match) => (
              <MatchLink key={match.id} match={match} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}

function MatchLink({ match }: { match: MatchSummary }): VNode | null {
  const game = useGames().find(({ id }) => id === match.game);
  if (!game) return null;
  const names = new Set(match.seats.map(({ name }) => name));
  return (
    <li data-game={game.id}>
      <a href={linkToMatch(game.id, match.id)}>
        <Icon name={game.icon} />
        <span>
          <strong>{game.title}</strong> {names.size > 1 && [...names].join(' against ')}
          <small>{formatMoment(match.createdAt)}</small>
        </span>
        {match.outcome ? (
          <span class="muted">{describeOutcome(match.outcome, match.seats)}</span>
        ) : (
          <Badge tone="accent">{match.status === 'waiting' ? 'Waiting' : 'In play'}</Badge>
        )}
      </a>
    </li>
  );
}
