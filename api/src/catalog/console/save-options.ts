import type { BusinessInput, OptionInput } from '@workation/shared/contracts/catalog-console';
import { type Day, formatDay } from '@workation/shared/rules/dates';
import { type Trx, Refusal } from '../../platform';
import type { LockedNight } from '../stock/room-holds';
import { belowBooked } from './set-stock';

export interface SavedOption {
  id: number;
  businessId: number;
  name: string;
  defaultRooms: number;
  /** From today on. */
  nights: (LockedNight & { custom: boolean })[];
}

/**
 * Locks a package's options and then their coming nights, in the order that bookings use. Until
 * the transaction ends, nobody can take a room that the edit is about to remove.
 */
export async function lockOptions(trx: Trx, packageId: number, today: Day): Promise<SavedOption[]> {
  const options = await trx
    .selectFrom('options')
    .select(['id', 'businessId', 'name', 'defaultRooms'])
    .where(
      'businessId',
      'in',
      trx.selectFrom('businesses').select('id').where('packageId', '=', packageId),
    )
    .orderBy('id')
    .forUpdate()
    .execute();
  if (options.length === 0) return [];
  const nights = await trx
    .selectFrom('roomNights')
    .selectAll()
    .where(
      'optionId',
      'in',
      options.map(({ id }) => id),
    )
    .where('night', '>=', today)
    .orderBy('optionId')
    .orderBy('night')
    .forNoKeyUpdate()
    .execute();
  return options.map((option) => ({
    ...option,
    nights: nights.filter(({ optionId }) => optionId === option.id),
  }));
}

export function assertUnbooked(options: SavedOption[]): void {
  for (const { name, nights } of options) {
    const booked = nights.find(({ held }) => held > 0);
    if (!booked) continue;
    throw new Refusal(
      'CATALOG-0003',
      `‘${name}’ 객실은 ${formatDay(booked.night)}에 예약이 있어 삭제할 수 없습니다. 새 예약만 막으려면 객실 재고를 줄여 주세요.`,
    );
  }
}

/** Nights that a host set by hand keep their number. */
async function applyDefaultRooms(trx: Trx, saved: SavedOption, onSale: number): Promise<void> {
  const following = saved.nights.filter(({ custom }) => !custom);
  if (onSale === saved.defaultRooms || following.length === 0) return;
  const short = following.find(({ held }) => held > onSale);
  if (short) throw belowBooked(saved.name, short);
  await trx
    .updateTable('roomNights')
    .set({ onSale })
    .where('optionId', '=', saved.id)
    .where(
      'night',
      'in',
      following.map(({ night }) => night),
    )
    .execute();
}

type Columns = Omit<OptionInput, 'id' | 'photo'> & {
  defaultRooms: number;
  photoKey?: string | null;
};

/** A column that is undefined is not written, and so keeps its value. */
function columns(option: OptionInput, isRoom: boolean): Columns {
  const { name, price, capacity, defaultRooms, beds, sizeM2, photo } = option;
  if (!isRoom) return { name, price, capacity: null, defaultRooms: 0 };
  const photoKey = photo && photo.key;
  return { name, price, capacity, defaultRooms: defaultRooms ?? 0, beds, sizeM2, photoKey };
}

/** Makes a business's options match `input`. Kept options keep their ids, and so their stock. */
export async function saveOptions(
  trx: Trx,
  businessId: number,
  input: BusinessInput,
  saved: SavedOption[],
): Promise<void> {
  const unmatched = new Map<number | undefined, SavedOption>(
    saved.map((option) => [option.id, option]),
  );
  for (const option of input.options) {
    const values = columns(option, input.category === 'ACCOMMODATION');
    const match = unmatched.get(option.id);
    unmatched.delete(option.id);
    if (match) {
      await applyDefaultRooms(trx, match, values.defaultRooms);
      await trx.updateTable('options').set(values).where('id', '=', match.id).execute();
    } else {
      await trx
        .insertInto('options')
        .values({ ...values, businessId })
        .execute();
    }
  }
  assertUnbooked([...unmatched.values()]);
  for (const { id } of unmatched.values())
    await trx.deleteFrom('options').where('id', '=', id).execute();
}
