import type { ReactNode } from 'react';

export function Rules(): ReactNode {
  return (
    <>
      <h3>The aim</h3>
      <p>
        You place 2 to 32 fighters on a line, and they fight by themselves until one is left. Each
        has one turn a round, in the order of your list. After 1,000 rounds, the skirmish is a draw.
      </p>
      <h3>A turn</h3>
      <ul>
        <li>
          The fighter picks the enemy with the least life, and keeps to that enemy until it falls.
        </li>
        <li>
          It walks towards the enemy, as many cells as its speed. If you chose so, it stops once its
          weapon reaches.
        </li>
        <li>If the weapon reaches, it strikes.</li>
      </ul>
      <h3>A blow</h3>
      <ul>
        <li>
          The damage is a random share of the fighter's attack plus the weapon's, divided by the
          distance. Archers and crossbowmen instead hit harder from further away.
        </li>
        <li>On a shared cell the damage doubles, and the enemy is thrown one cell to the right.</li>
        <li>
          The enemy's luck is its chance, in percent, to block with its weapon. Failing that, it may
          dodge: that chance is its agility plus three times its speed.
        </li>
      </ul>
      <h3>Weapons</h3>
      <p>
        Striking and blocking wear a weapon down. Below 30% of its durability, it adds only half its
        attack. A broken weapon is replaced by a knife, and a broken knife by a bare arm.
      </p>
      <h3>Abilities</h3>
      <ul>
        <li>
          A <b>warrior</b> or a <b>dwarf</b> under half life sometimes pays for a hit with mana. A
          dwarf also halves every sixth hit.
        </li>
        <li>
          A <b>mage</b> or a <b>demiurge</b> with over half its mana spends 12 to take a third off a
          hit.
        </li>
        <li>
          A <b>demiurge</b> with any mana sometimes strikes half as hard again.
        </li>
      </ul>
    </>
  );
}
