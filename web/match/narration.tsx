import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useGame } from '../game/game.ts';
import { languageName } from '../text/format.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Empty } from '../ui/states.tsx';
import type { Line } from './story.ts';

interface NarrationProps {
  events: Line[];
  language: string;
  onLanguage: (code: string) => void;
}

/** A battle can run to many thousands of lines. */
const LINES_AT_FIRST = 300;
const NEAR_THE_END_PX = 40;

export function Narration({ events, language, onLanguage }: NarrationProps): ReactNode {
  const codes = useGame().description.languages;
  const [showsAll, setShowsAll] = useState(false);
  const lines = events.filter(({ text }) => text !== undefined);
  const skipped = showsAll ? 0 : Math.max(0, lines.length - LINES_AT_FIRST);

  // It follows the story, unless the reader has scrolled back.
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [lines.length, language]);

  const languages = codes.length > 1 && (
    <div className="switch" role="group" aria-label="Language">
      {codes.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === language}
          onClick={() => onLanguage(code)}
        >
          {languageName(code)}
        </button>
      ))}
    </div>
  );

  return (
    <Panel title="Chronicle" aside={languages}>
      <div
        ref={scroller}
        className="narration"
        role="log"
        aria-label="Narration"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {lines.length === 0 && <Empty icon="scroll">Nothing to tell yet.</Empty>}
        {skipped > 0 && (
          <Button tone="quiet" onClick={() => setShowsAll(true)}>
            Show the beginning
          </Button>
        )}
        {lines.slice(skipped).map(({ type, text }, index) => (
          <p key={skipped + index} lang={language} data-event={type}>
            {text}
          </p>
        ))}
      </div>
    </Panel>
  );
}
