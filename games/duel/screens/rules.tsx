import type { ReactNode } from 'react';

export function Rules(): ReactNode {
  return (
    <>
      <h3>The aim</h3>
      <p>
        You arm two fighters, and they fight by themselves, taking turns. The first one begins. A
        fighter falls at 0 life or less. After 1,000 turns, the duel is a draw.
      </p>
      <h3>A turn</h3>
      <ul>
        <li>Poison or fire hurts first. A freeze or a stun may cost the whole turn.</li>
        <li>
          A fighter who is out of reach walks closer instead of attacking. Reach is 1 step, or 2
          with a long weapon.
        </li>
        <li>
          A blow deals the fighter's attack plus the weapon's, less the defense of the enemy's
          armour.
        </li>
      </ul>
      <h3>Professions</h3>
      <p>
        A skill needs a weapon of the right length. It fires one time in four, unless your own
        weapon sets another chance, and it is stronger in a home arena.
      </p>
      <ul>
        <li>
          A <b>commoner</b> has no weapon, armour or skill.
        </li>
        <li>
          An <b>assassin</b> walks 2 steps a turn. With a short weapon, it may land a second blow.
        </li>
        <li>
          A <b>warrior</b> with a medium weapon may parry: the weapon's defense softens the blow,
          and the warrior strikes back if in reach.
        </li>
        <li>
          A <b>knight</b> walks 2 steps, and can attack in the same turn. With a long weapon, it may
          knock the enemy back.
        </li>
      </ul>
      <h3>Weapon traits</h3>
      <p>A blow sets off at most one of its weapon's traits, by chance.</p>
      <ul>
        <li>
          <b>Critical</b> triples the damage.
        </li>
        <li>
          <b>Poison</b> and <b>fire</b> hurt on each of the victim's next turns, through any armour.
        </li>
        <li>
          <b>Freeze</b> costs the victim every third turn.
        </li>
        <li>
          <b>Stun</b> costs the victim its next turns, and it cannot parry meanwhile.
        </li>
      </ul>
      <p>
        The last four wear off after a set number of times. More of the same kind adds up, and
        another kind replaces it.
      </p>
    </>
  );
}
