import type { ReactNode } from 'react';

export function Rules(): ReactNode {
  return (
    <>
      <h3>The aim</h3>
      <p>
        Create a hero, and pick its opponents from the ladder. Fights play themselves. Wins bring
        gold and experience, and the ladder ranks heroes by experience.
      </p>
      <h3>Classes</h3>
      <ul>
        <li>
          A <b>warrior</b> deals damage by strength, and its shield halves every blow.
        </li>
        <li>
          A <b>hunter</b> deals damage by dexterity. Each point of it is also a 1% chance to dodge,
          up to 50%.
        </li>
        <li>
          A <b>mage</b> deals damage by intelligence. It hits hardest, but has the least life and no
          defence.
        </li>
      </ul>
      <h3>A fight</h3>
      <ul>
        <li>
          Both heroes begin at full life, which comes from endurance. The luckier one is likelier to
          strike first, and then they take turns.
        </li>
        <li>
          A blow is a random number up to the hero's damage. Each point of luck raises that limit by
          1%.
        </li>
        <li>
          Your strength comes off a warrior's blows, your dexterity off a hunter's, and your
          intelligence off a mage's.
        </li>
        <li>The hero whose life reaches 0 loses. After 1,000 blows, it is a draw.</li>
      </ul>
      <h3>Gold and levels</h3>
      <p>
        The winner takes 1% to 25% of the loser's gold, and gains up to 10% of the loser's
        experience. The loser keeps its experience. Others can challenge your heroes at any time,
        even while you are away.
      </p>
      <p>
        Each new level gives 4 points to spend on stats. A hero with no gold cannot fight, but may
        claim 50 gold once in 24 hours.
      </p>
    </>
  );
}
