import { useState } from 'react';

/** For a component that has changed something which it keeps in a ref. */
export function useRedraw(): () => void {
  const [, setState] = useState({});
  return () => setState({});
}
