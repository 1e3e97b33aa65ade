import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';
import type { Review } from './use-review.ts';

export function ReviewBar({ review }: { review: Review }): ReactNode {
  const { version, finalVersion, goTo, error } = review;
  return (
    <>
      <div className="panel review" role="group" aria-label="Step through the match">
        <Button
          icon="step-back"
          label="Step back"
          isRepeatable
          isDisabled={version === 0}
          onClick={() => goTo(version - 1)}
        />
        <input
          type="range"
          aria-label="Point in the match"
          min={0}
          max={finalVersion}
          value={version}
          onChange={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <Button
          icon="step"
          label="Step forward"
          isRepeatable
          isDisabled={version === finalVersion}
          onClick={() => goTo(version + 1)}
        />
        <output>
          {version} of {finalVersion}
        </output>
      </div>
      <Failure error={error} retry={() => goTo(version)} />
    </>
  );
}
