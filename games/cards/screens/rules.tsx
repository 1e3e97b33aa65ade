import type { ReactNode } from 'react';
import { Loaded } from 'turnkeep/ui';
import type { Catalog } from './api.ts';
import { useCatalog } from './catalog.ts';

export function Rules(): ReactNode {
  const catalog = useCatalog();
  return <Loaded from={catalog}>{({ limits }) => <RulesWith limits={limits} />}</Loaded>;
}

function RulesWith({ limits }: Pick<Catalog, 'limits'>): ReactNode {
  const manaSteps = limits.manaSteps.map(({ fromTurn, mana }, index) =>
    index === 0 ? `${mana} at first` : `${mana} from your turn ${fromTurn}`,
  );
  return (
    <>
      <h3>The aim</h3>
      <p>
        Each hero starts with {limits.heroLife} life. Bring your rival's to 0, and you win. A toss
        decides who goes first; that player is dealt {limits.firstPlayerCards} cards, and the other{' '}
        {limits.secondPlayerCards}.
      </p>
      <h3>Your turn</h3>
      <ul>
        <li>You draw a card and get fresh mana: {manaSteps.join(', ')}. Unspent mana is lost.</li>
        <li>Play cards and attack in any order. A card costs the mana shown in its corner.</li>
        <li>
          <strong>End a turn without playing a card, and you lose {limits.idlePenalty} life</strong>
          , even if you had none to play, and even your last. An attack is not a card.
        </li>
      </ul>
      <h3>Creatures</h3>
      <ul>
        <li>
          The sword is a creature's attack, and the heart its life. Your side has room for{' '}
          {limits.mostCreatures}.
        </li>
        <li>
          From the turn after you play it, it may attack once a turn. Pick it, and then the enemy
          hero or an enemy creature. Nothing blocks.
        </li>
        <li>
          Two creatures hurt each other at the same moment; a hero does not strike back. Wounds
          last, and a creature dies at 0 life.
        </li>
      </ul>
      <h3>Spells</h3>
      <p>Pick the spell, and then its target. Any creature can be one, even your own.</p>
      <ul>
        <li>
          <strong>Damage</strong> takes life from a creature or the enemy hero.
        </li>
        <li>
          <strong>Destroy</strong> kills a creature.
        </li>
        <li>
          <strong>Freeze</strong> keeps a creature from attacking until its owner has ended a turn.
          It still strikes back.
        </li>
      </ul>
      <h3>Hands and decks</h3>
      <p>
        A hand holds {limits.mostHandCards} cards, and one drawn beyond that is lost. An empty deck
        gives no card, and does no harm. Play a starter deck, or build one of{' '}
        {limits.fewestDeckCards} to {limits.mostDeckCards} cards, with at most {limits.mostCopies}{' '}
        copies of each.
      </p>
    </>
  );
}
