import type { ReactNode } from 'react';

export function Rules(): ReactNode {
  return (
    <>
      <h3>The aim</h3>
      <p>
        Walk from room to room, gather points, and find the exit. You cannot die. Entering the exit
        ends the run at once, and nothing marks its door.
      </p>
      <h3>Rooms</h3>
      <p>
        A room may hold a chest or a monster. You meet it on your first visit, and after that the
        room is empty.
      </p>
      <ul>
        <li>A chest gives a random number of points; rarer chests usually give more.</li>
        <li>
          Some chests are traps, and take points away. In the Crypt, only common ones can be. Your
          score never falls below 0.
        </li>
      </ul>
      <h3>Fights</h3>
      <p>
        A fight plays itself. You roll a die until a roll is higher than the monster's strength, and
        each roll that fails weakens the monster.
      </p>
      <p>
        You score the strength that it has left, so a quick win is worth most. Some maps, such as
        the Flooded Mine, give all the strength that it began with.
      </p>
      <h3>The leaderboard</h3>
      <p>
        Each map ranks every player's best run: by score, and then by fewest moves. Moves cost no
        points. A practice run, with your own seed, is not ranked.
      </p>
      <h3>Moving</h3>
      <p>
        Click a room that is joined to yours, or its button. Each button also shows the number and
        the arrow key that take its door.
      </p>
    </>
  );
}
