export interface RoomOffer {
  id: number;
  /** Of one room, for the whole stay. */
  price: number;
  capacity: number;
  free: number;
}

export interface RoomChoice {
  rooms: number;
  price: number;
  options: { id: number; quantity: number }[];
}

/** A mix of rooms, as its last room and the mix before that one. */
interface Mix {
  rooms: number;
  price: number;
  last?: { id: number; before: Mix };
}

function isBetter(mix: Mix, than: Mix | undefined): boolean {
  if (!than) return true;
  return (mix.price - than.price || mix.rooms - than.rooms) < 0;
}

/** A mix has its rooms of one kind together. */
function optionsOf({ last }: Mix): RoomChoice['options'] {
  if (!last) return [];
  const options = optionsOf(last.before);
  const previous = options.at(-1);
  if (previous?.id === last.id) previous.quantity += 1;
  else options.push({ id: last.id, quantity: 1 });
  return options;
}

/** The cheapest mix of free rooms that sleeps the party, in the fewest rooms at that price. */
export function cheapestRooms(offers: readonly RoomOffer[], guests: number): RoomChoice | null {
  // best[n] sleeps at least n guests. Going downwards uses each room once.
  const best: (Mix | undefined)[] = [{ rooms: 0, price: 0 }];
  // Between equal mixes the order decides, and the database gives none.
  for (const { id, price, capacity, free } of offers.toSorted((a, b) => a.id - b.id)) {
    const useful = Math.min(free, Math.ceil(guests / capacity));
    for (let room = 0; room < useful; room++) {
      for (let party = guests; party > 0; party--) {
        const before = best[Math.max(0, party - capacity)];
        if (!before) continue;
        const mix = { rooms: before.rooms + 1, price: before.price + price, last: { id, before } };
        if (isBetter(mix, best[party])) best[party] = mix;
      }
    }
  }
  const mix = best[guests];
  return mix ? { rooms: mix.rooms, price: mix.price, options: optionsOf(mix) } : null;
}
