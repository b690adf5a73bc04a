import type { Caller } from '../platform';
import type { ActorKind } from './tables';

/** Who made a move. */
export interface Actor {
  id: number | null;
  kind: ActorKind;
}

export type Staff = Pick<Caller, 'id' | 'role'>;

export const SYSTEM: Actor = { id: null, kind: '시스템' };

export function staffActor({ id, role }: Staff): Actor {
  return { id, kind: role === 'OPERATOR' ? '운영자' : '호스트' };
}
