import { useEffect, useState, type ReactNode } from 'react';
import type { MatchReply } from '../../api/match-shapes.ts';
import { linkTo } from '../browser/route.ts';
import { useGame } from '../game/game.ts';
import { useActions } from '../react/use-read.ts';
import { useTask } from '../react/use-task.ts';
import { Button } from '../ui/button.tsx';
import { Alert, Failure, Success } from '../ui/messages.tsx';
import { checkDice, rememberCommitment, type Finding } from './check-dice.ts';

export function Dice({ match }: { match: MatchReply }): ReactNode {
  const { id, dice } = match;
  useEffect(() => {
    if (dice.seed === null) rememberCommitment(id, dice.commitment);
  }, [id]);
  return (
    <details className="aside">
      <summary>Check the dice</summary>
      <div className="stack tight">
        <p>
          Every roll follows from a seed, fixed before the first move. Its SHA-256 is{' '}
          <code>{dice.commitment}</code>
        </p>
        {dice.seed === null ? (
          <p>
            {match.outcome
              ? 'This game does not show you its seed.'
              : 'The seed is kept secret until the match ends.'}
          </p>
        ) : (
          <>
            <p>
              The seed was <code>{dice.seed}</code>
            </p>
            <Verifier match={match} />
          </>
        )}
      </div>
    </details>
  );
}

function Verifier({ match }: { match: MatchReply }): ReactNode {
  const game = useGame();
  const api = useActions();
  const task = useTask();
  const [findings, setFindings] = useState<Finding[]>();
  const verify = (): void => task.run(async () => setFindings(await checkDice(game, api, match)));
  const Verdict = findings?.every(({ passed }) => passed) ? Success : Alert;
  return (
    <>
      <div>
        <Button icon="die" isDisabled={task.isBusy} onClick={verify}>
          Verify the dice
        </Button>
      </div>
      <Failure error={task.error} />
      {findings && (
        <Verdict revealKey={findings}>
          {findings.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </Verdict>
      )}
      {findings && !game.loadRules && (
        <p>
          This page does not have the game's rules, so it cannot tell that each roll came from that
          seed. Whoever has them can run{' '}
          <code>
            turnkeep verify {location.origin}/v1/{game.id}/matches/{match.id}
            {match.replayNeedsToken && ' --token TOKEN'}
          </code>
          {match.replayNeedsToken && (
            <>
              . Only its players may read the replay, so replace TOKEN with a token that you make on{' '}
              <a href={linkTo('player')}>your page</a>.
            </>
          )}
        </p>
      )}
    </>
  );
}
