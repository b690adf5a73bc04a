import { sql } from 'kysely';
import { type Db, versionOf } from '../../platform';

/** Changes when staff change a room's default or any night of it, and not when guests book. */
export async function readStockVersion(
  db: Db,
  { id, defaultRooms }: { id: number; defaultRooms: number },
): Promise<number> {
  const { rows } = await sql<{ nights: string | null }>`
    select string_agg(night || '=' || coalesce(quantity, on_sale), ' ' order by night) as nights
    from room_nights left join room_targets using (option_id, night)
    where option_id = ${id} and custom`.execute(db);
  return versionOf({ 기본: String(defaultRooms), 날짜별: rows[0]?.nights ?? '' });
}
