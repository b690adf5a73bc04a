import type { RateChange } from '@workation/shared/contracts/catalog-console';
import type { Day } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { sql } from 'kysely';
import {
  type Caller,
  type Db,
  type Facts,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
  versionOf,
} from '../../platform';
import { type Room, lockRoom, nightsToChange, tally } from '../console/room-edits';

const priceInWords = (price?: number | null): string =>
  price === null || price === undefined ? '없음' : formatWon(price);

/** Changes with the room's weekend price and with any of its dated rates. */
export async function readRatesVersion(
  db: Db,
  { id, weekendPrice }: Pick<Room, 'id' | 'weekendPrice'>,
): Promise<number> {
  const { rows } = await sql<{ rates: string | null }>`
    select string_agg(concat(night, '=', price, '/', min_nights), ' ' order by night) as rates
    from room_rates where option_id = ${id}`.execute(db);
  return versionOf({ 주말: String(weekendPrice), 날짜별: rows[0]?.rates ?? '' });
}

async function readFacts(trx: Trx, optionId: number, nights: Day[]): Promise<Facts> {
  const saved = await trx
    .selectFrom('roomRates')
    .selectAll()
    .where('optionId', '=', optionId)
    .where('night', 'in', nights)
    .execute();
  const rates = nights.map((night) => saved.find((rate) => rate.night === night));
  return {
    '날짜별 요금': tally(rates.map((rate) => priceInWords(rate?.price))),
    '최소 숙박': tally(rates.map((rate) => `${rate?.minNights ?? 1}박`)),
  };
}

async function record(
  services: Services,
  trx: Trx,
  { caller, room }: { caller: Caller; room: Room },
  detail: string,
): Promise<void> {
  const entry = {
    actorId: caller.id,
    action: '객실 요금 변경',
    target: `패키지 ${room.packageId}`,
  };
  await audit(services, trx, { ...entry, detail: `${room.name} ${detail}` });
}

/** Changes every night of the range or none, and gives how many that is. */
export async function setRates(
  services: Services,
  trx: Trx,
  caller: Caller,
  { id: optionId, price, minNights, version, ...range }: RateChange & { id: number },
): Promise<number> {
  const room = await lockRoom(trx, caller, optionId, 'RATE-0001');
  if (price === undefined && minNights === undefined) throw new Refusal('RATE-0003');
  const nights = nightsToChange(range, services.clock.today(), '요금');
  const before = await readFacts(trx, optionId, nights);
  assertSeen(version, { facts: before, version: await readRatesVersion(trx, room) });

  await trx
    .insertInto('roomRates')
    .values(nights.map((night) => ({ optionId, night, price, minNights })))
    .onConflict((rate) => rate.columns(['optionId', 'night']).doUpdateSet({ price, minNights }))
    .execute();
  await trx
    .deleteFrom('roomRates')
    .where('optionId', '=', optionId)
    .where('price', 'is', null)
    .where('minNights', 'is', null)
    .execute();

  const changes = describeChanges(before, await readFacts(trx, optionId, nights)) || '그대로';
  await record(services, trx, { caller, room }, `${nights[0]} ~ ${nights.at(-1)} · ${changes}`);
  return nights.length;
}

export async function setWeekendPrice(
  services: Services,
  trx: Trx,
  caller: Caller,
  { id, price, version }: { id: number; price: number | null; version?: number },
): Promise<void> {
  const room = await lockRoom(trx, caller, id, 'RATE-0001');
  const before = { '주말 요금': priceInWords(room.weekendPrice) };
  assertSeen(version, { facts: before, version: await readRatesVersion(trx, room) });
  await trx.updateTable('options').set({ weekendPrice: price }).where('id', '=', id).execute();
  const changes = describeChanges(before, { '주말 요금': priceInWords(price) });
  await record(services, trx, { caller, room }, changes || '그대로');
}
