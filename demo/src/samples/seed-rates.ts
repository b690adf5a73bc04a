import type { Services } from '@workation/api/platform';
import { BOOKING_HORIZON_DAYS, addDays, nightsOf } from '@workation/shared/rules/dates';

/** The newest private packages keep one price, so that the specification can be checked on them. */
const PLAIN_PACKAGES = 4;
const SUMMER = { from: '07-25', to: '08-15' };

const raised = (price: number, percent: number): number =>
  Math.round((price * (100 + percent)) / 100_000) * 1000;

/** The other private packages cost more at weekends, and in high summer ask for two nights. */
export async function seedRates({ db, clock }: Services): Promise<void> {
  const rated = db
    .selectFrom('packages')
    .select('id')
    .where('regType', '=', 'PRIVATE')
    .orderBy('id', 'desc')
    .offset(PLAIN_PACKAGES);
  const rooms = await db
    .selectFrom('businesses')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .select(['options.id', 'price'])
    .where('category', '=', 'ACCOMMODATION')
    .where('packageId', 'in', rated)
    .execute();
  const summer = nightsOf(clock.today(), addDays(clock.today(), BOOKING_HORIZON_DAYS)).filter(
    (night) => SUMMER.from <= night.slice(5) && night.slice(5) <= SUMMER.to,
  );

  for (const { id, price } of rooms) {
    await db
      .updateTable('options')
      .set({ weekendPrice: raised(price, 25) })
      .where('id', '=', id)
      .execute();
    const rate = { optionId: id, price: raised(price, 50), minNights: 2 };
    await db
      .insertInto('roomRates')
      .values(summer.map((night) => ({ ...rate, night })))
      .execute();
  }
}
