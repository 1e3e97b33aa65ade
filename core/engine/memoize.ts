/**
 * Works each object's answer out once, and keeps it for as long as the object lives.
 *
 * @example
 * const routesOn = memoize((board: Board) => findRoutes(board));
 */
export function memoize<Key extends object, Answer>(
  work: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = work(key)));
    return answer;
  };
}
