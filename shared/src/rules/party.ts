/** A booked option, as far as it has room for people. */
export interface PartyOption {
  /** The product category. */
  type: string;
  quantity: number;
  /** Guests for each room. */
  capacity?: number | null;
  /** All the desks of the office whose pass this is, if its host gave a number. */
  desks?: number | null;
}

const ofType = (options: readonly PartyOption[], wanted: string): PartyOption[] =>
  options.filter(({ type }) => type === wanted);

function bedsIn(options: readonly PartyOption[]): number {
  const rooms = ofType(options, 'ACCOMMODATION');
  return rooms.reduce((sum, room) => sum + (room.capacity ?? Infinity) * room.quantity, 0);
}

/** Rooms limit a party by their beds. Without rooms, an office limits it by its desks. */
export function partyLimit(
  options: readonly PartyOption[],
): { by: 'beds' | 'desks'; people: number } | null {
  const beds = bedsIn(options);
  if (beds > 0) return { by: 'beds', people: beds };
  const desks = ofType(options, 'OFFICE')[0]?.desks;
  return desks ? { by: 'desks', people: desks } : null;
}

/** How many of a party have a bed or an office pass. A subsidy is for those people only. */
export function placedPeople(options: readonly PartyOption[], headcount: number): number {
  const passes = ofType(options, 'OFFICE').reduce((sum, { quantity }) => sum + quantity, 0);
  return Math.min(headcount, Math.max(bedsIn(options), passes));
}

export const NOBODY_PLACED = '지원금은 객실이나 오피스 이용권을 예약한 인원만 받을 수 있습니다.';
