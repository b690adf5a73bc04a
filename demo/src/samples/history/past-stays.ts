import { DEMO_PACKAGES } from '../packages/demo-packages';
import { paid } from './booking-steps';
import type { Cast } from './cast';
import type { Story } from './timeline';

/** How often each package in turn was stayed at. One in fourteen is new, and has had no guest. */
const VISITS = [3, 2, 2, 1, 3, 2, 1, 2, 2, 1, 2, 2, 1, 0];
const PARTIES = [2, 1, 8, 2, 4, 1, 10];
const SPAN_DAYS = 35;
const LONGEST_STAY = 4;
const NOTICE_DAYS = 9;
/** The last stays' deposits are their hosts' word, and wait for an operator's check. */
const UNCHECKED_STAYS = 2;

/** Five weeks of finished stays, for the dashboard, the statements and the reviews. */
export function pastStays(cast: Cast): Story[] {
  const visited = [2, 1, 0].flatMap((round) =>
    DEMO_PACKAGES.filter((_, index) => round < (VISITS[index % VISITS.length] ?? 0)),
  );
  return visited.map(({ name, accommodation }, index) => {
    const toCome = visited.length - 1 - index;
    const nights = LONGEST_STAY - (index % 3);
    const from = -1 - Math.floor((toCome * SPAN_DAYS) / visited.length) - nights;
    // Half of the rooms are left for the other stories.
    const { rooms = 0, capacity = 1 } = accommodation.options[0] ?? {};
    const mostGuests = Math.floor(rooms / 2) * capacity;
    const trip = {
      memberId: cast.guest(index),
      place: name,
      from,
      nights,
      headcount: Math.min(PARTIES[index % PARTIES.length] ?? 1, mostGuests),
      askedAt: cast.time.at(from - NOTICE_DAYS, `1${index % 9}:${10 + (index % 50)}`),
    };
    return paid(cast, trip, toCome >= UNCHECKED_STAYS);
  });
}
