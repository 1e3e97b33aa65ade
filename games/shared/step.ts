/** A step that always lists its events, which makes steps easy to chain. */
export interface FullStep<State, Event> {
  state: State;
  events: Event[];
}
