import type { BlockInput } from '@workation/shared/contracts/catalog-console/blocks';
import { type Day, addDays, daysBetween, nightsOf } from '@workation/shared/rules/dates';
import type { Selectable } from 'kysely';
import {
  type Caller,
  type Db,
  type Services,
  type Tables,
  type Trx,
  Refusal,
  audit,
} from '../../platform';
import { holdRooms, releaseRooms, roomHold } from '../stock/room-holds';
import { HORIZON_DAYS, type Room, lockRoom } from './room-edits';

const MAX_BLOCK_NIGHTS = 365;
/** A block names someone who is no member, and so cannot ask to be forgotten. */
const KEEP_DAYS = 365;

export type RoomBlock = Selectable<Tables['roomBlocks']>;

function checkDates({ startDate, endDate }: BlockInput, today: Day): void {
  const refuse = (field: string, why: string): Refusal => new Refusal('BLOCK-0001', why, { field });
  if (startDate < today) throw refuse('startDate', '지난 날짜의 객실은 막을 수 없습니다.');
  if (endDate <= startDate) throw refuse('endDate', '체크아웃은 체크인 이후 날짜여야 합니다.');
  if (daysBetween(startDate, endDate) > MAX_BLOCK_NIGHTS) {
    throw refuse('endDate', `한 번에 ${MAX_BLOCK_NIGHTS}박까지 막을 수 있습니다.`);
  }
  if (daysBetween(today, endDate) > HORIZON_DAYS) {
    throw refuse('endDate', '오늘부터 2년 안의 날짜만 막을 수 있습니다.');
  }
}

/** The name stays out of the audit log, which is kept for good. */
const describe = (room: Room, { startDate, endDate, quantity }: RoomBlock) => ({
  target: `패키지 ${room.packageId}`,
  detail: `${room.name} ${quantity}실 · ${startDate} ~ ${endDate}`,
});

/** Takes the rooms just as a booking does, and gives the block's id. */
export async function blockRooms(
  services: Services,
  trx: Trx,
  caller: Caller,
  input: BlockInput,
): Promise<number> {
  const room = await lockRoom(trx, caller, input.optionId, 'STOCK-0002');
  checkDates(input, services.clock.today());
  await holdRooms(trx, roomHold(input, [input]));
  const block = await trx
    .insertInto('roomBlocks')
    .values(input)
    .returningAll()
    .executeTakeFirstOrThrow();
  await audit(services, trx, { actorId: caller.id, action: '객실 막기', ...describe(room, block) });
  return block.id;
}

export async function releaseBlock(
  services: Services,
  trx: Trx,
  caller: Caller,
  id: number,
): Promise<void> {
  const gone = (): Refusal => new Refusal('BLOCK-0002');
  const { optionId } = await trx
    .selectFrom('roomBlocks')
    .select('optionId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(gone);
  const room = await lockRoom(trx, caller, optionId, 'STOCK-0002');
  const block = await trx
    .deleteFrom('roomBlocks')
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(gone);
  const nights = nightsOf(block.startDate, block.endDate);
  await releaseRooms(
    trx,
    nights.map((night) => ({ optionId, night, quantity: block.quantity })),
  );
  await audit(services, trx, {
    actorId: caller.id,
    action: '막은 객실 풀기',
    ...describe(room, block),
  });
}

/** The package's blocks that have a night from `from` to the eve of `until`. */
export function readBlocks(db: Db, packageId: number, from: Day, until: Day): Promise<RoomBlock[]> {
  return db
    .selectFrom('roomBlocks')
    .innerJoin('options', 'options.id', 'optionId')
    .innerJoin('businesses', 'businesses.id', 'businessId')
    .selectAll('roomBlocks')
    .where('packageId', '=', packageId)
    .where('startDate', '<', until)
    .where('endDate', '>', from)
    .orderBy('startDate')
    .orderBy('roomBlocks.id')
    .execute();
}

export async function forgetOldBlocks({ db, clock }: Services): Promise<void> {
  await db
    .deleteFrom('roomBlocks')
    .where('endDate', '<', addDays(clock.today(), -KEEP_DAYS))
    .execute();
}
