import { type AliasedSelectQueryBuilder, sql } from 'kysely';
import type { Db } from '../platform';

interface Subject {
  id: number;
  /** As an entry's `target` has it: `예약 12`. */
  target: string;
  name: string;
  email: string | null;
}

const known = (word: string, id: string) =>
  [
    sql.ref<number>(id).as('id'),
    sql<string>`${sql.lit(`${word} `)} || ${sql.ref(id)}`.as('target'),
  ] as const;

/**
 * Whom or what each target stands for. An entry holds only a number, because it outlives a
 * withdrawal and the name must not. Claimants are left out: they are named to their agency alone.
 */
export function subjectsIn(db: Db): AliasedSelectQueryBuilder<Subject, 'subjects'> {
  const members = db.selectFrom('members').select(['members.name', 'members.email']);
  const guests = members.innerJoin('bookings', 'bookings.memberId', 'members.id');
  const askers = members.innerJoin('inquiries', 'inquiries.memberId', 'members.id');
  const authors = members.innerJoin('reviews', 'reviews.memberId', 'members.id');
  const packages = db.selectFrom('packages').select(['name', sql<null>`null`.as('email')]);
  return members
    .select(known('회원', 'members.id'))
    .unionAll(guests.select(known('예약', 'bookings.id')))
    .unionAll(askers.select(known('문의', 'inquiries.id')))
    .unionAll(authors.select(known('후기', 'reviews.id')))
    .unionAll(packages.select(known('패키지', 'packages.id')))
    .as('subjects');
}
