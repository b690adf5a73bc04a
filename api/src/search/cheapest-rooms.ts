export interface RoomOffer {
  price: number;
  capacity: number;
  free: number;
}

export interface RoomChoice {
  rooms: number;
  nightlyPrice: number;
}

function isBetter(choice: RoomChoice, than: RoomChoice | undefined): boolean {
  if (!than) return true;
  return (choice.nightlyPrice - than.nightlyPrice || choice.rooms - than.rooms) < 0;
}

/** The cheapest mix of free rooms that sleeps the party, in the fewest rooms at that price. */
export function cheapestRooms(offers: readonly RoomOffer[], guests: number): RoomChoice | null {
  // best[n] sleeps at least n guests. Going downwards uses each room once.
  const best: (RoomChoice | undefined)[] = [{ rooms: 0, nightlyPrice: 0 }];
  for (const { price, capacity, free } of offers) {
    const useful = Math.min(free, Math.ceil(guests / capacity));
    for (let room = 0; room < useful; room++) {
      for (let party = guests; party > 0; party--) {
        const rest = best[Math.max(0, party - capacity)];
        const choice = rest && { rooms: rest.rooms + 1, nightlyPrice: rest.nightlyPrice + price };
        if (choice && isBetter(choice, best[party])) best[party] = choice;
      }
    }
  }
  return best[guests] ?? null;
}
