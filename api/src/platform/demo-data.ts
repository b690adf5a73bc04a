import type { Db } from './database';

export async function hasDemoData(db: Db): Promise<boolean> {
  const marker = db.selectFrom('demoState').select('name').where('name', '=', 'seeded');
  return (await marker.executeTakeFirst()) !== undefined;
}
