import { type Caller, type Db, Refusal } from '../../platform';

/** To a visitor, a draft or retired package is the same as none. */
export async function assertPublished(db: Db, packageId: number): Promise<void> {
  await db
    .selectFrom('packages')
    .select('id')
    .where('id', '=', packageId)
    .where('status', '=', 'PUBLISHED')
    .executeTakeFirstOrThrow(() => new Refusal('PACKAGE-0001'));
}

/** Its own staff may also preview a package that is not on sale. */
export async function assertViewable(
  db: Db,
  packageId: number,
  caller: Caller | null,
): Promise<void> {
  const found = await db
    .selectFrom('packages')
    .select(['status', 'hostId'])
    .where('id', '=', packageId)
    .executeTakeFirst();
  if (!found || !isViewable(found, caller)) throw new Refusal('PACKAGE-0001');
}

export function isViewable(
  { status, hostId }: { status: string; hostId: number },
  caller: Caller | null,
): boolean {
  return status === 'PUBLISHED' || caller?.role === 'OPERATOR' || caller?.id === hostId;
}

/** A host who left would leave requests that nobody answers. */
export async function publishedPackageBlockers(db: Db, hostId: number): Promise<string[]> {
  const { count } = await db
    .selectFrom('packages')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('hostId', '=', hostId)
    .where('status', '=', 'PUBLISHED')
    .executeTakeFirstOrThrow();
  return count === 0 ? [] : [`판매 중인 패키지가 ${count}개 있습니다. 먼저 판매를 종료해 주세요.`];
}

export async function packagePaths(db: Db): Promise<string[]> {
  const published = db.selectFrom('packages').select('id').where('status', '=', 'PUBLISHED');
  return (await published.orderBy('id', 'desc').execute()).map(({ id }) => `/packages/${id}`);
}
