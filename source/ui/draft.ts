import { useState } from 'react';
import type { Turn } from '../core/session.ts';

/** A move in the making. It outlives a refusal, and is empty again once the turn changes. */
export function useDraft<Draft>(turn: Turn, empty: Draft): [draft: Draft, set: (draft: Draft) => void] {
  const [kept, keep] = useState({ turn, draft: empty });
  return [kept.turn === turn ? kept.draft : empty, (draft) => keep({ turn, draft })];
}
