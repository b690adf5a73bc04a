import { createHash } from 'node:crypto';
import { originalFile } from '@workation/api/catalog';
import type { Db, Services } from '@workation/api/platform';
import type { Category } from '@workation/shared/rules/catalog';
import { addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { type PictureSpec, drawPicture } from '../pictures';
import type { DemoBusiness, DemoOption, DemoPackage, OfficeFacts } from './packages/demo-package';
import { DEMO_PACKAGES } from './packages/demo-packages';

const KEY_LENGTH = 24;
/** Passes the check digit, under a tax office code that does not exist. */
const FICTIONAL_BUSINESS_NO = '0000000015';

/** SVG by picture key. */
type Drawings = Map<string, string>;
type Room = DemoPackage['accommodation']['options'][number];

/** Keyed by content, so that a browser's cached picture stays right when a drawing changes. */
function draw(drawings: Drawings, spec: PictureSpec): string {
  const svg = drawPicture(spec);
  const key = createHash('sha256').update(svg).digest('hex').slice(0, KEY_LENGTH);
  drawings.set(key, svg);
  return key;
}

function businessesOf(
  demo: DemoPackage,
): (DemoBusiness & { category: Category; facts?: OfficeFacts })[] {
  return [
    { ...demo.office, category: 'OFFICE' },
    { ...demo.accommodation, category: 'ACCOMMODATION' },
    ...demo.restaurants.map((each) => ({ ...each, category: 'RESTAURANT' as const })),
    ...demo.activities.map((each) => ({ ...each, category: 'ACTIVITY' as const })),
  ];
}

async function insertPackage(db: Db, demo: DemoPackage, since: Date): Promise<number> {
  const { name, regType, agency, region, city, address, composition, hashTag, guidance, caution } =
    demo;
  const { id } = await db
    .insertInto('packages')
    .values({
      name,
      regType,
      agency,
      region,
      city,
      address,
      composition,
      hashTag,
      guidance,
      caution,
      hostId: db.selectFrom('members').select('id').where('email', '=', demo.host),
      status: 'PUBLISHED',
      checkInTime: '15:00',
      checkOutTime: '11:00',
      instantBooking: demo.instantBooking,
      parking: demo.parking,
      pets: demo.pets,
      included: demo.included,
      featuredAt: demo.featured ? since : null,
      programmeCode: demo.programme,
      hostName: `${demo.accommodation.name} (가상 업체)`,
      hostRepresentative: '데모 호스트',
      hostBusinessNo: FICTIONAL_BUSINESS_NO,
      hostAddress: address,
      hostPhone: '0200000000',
      hostEmail: demo.host,
      createdAt: since,
      updatedAt: since,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

async function insertContents(db: Db, packageId: number, demo: DemoPackage): Promise<Drawings> {
  const drawings: Drawings = new Map();
  const businesses = businessesOf(demo);
  const inserted = await db
    .insertInto('businesses')
    .values(
      businesses.map(
        ({ category, name, address, detail, latitude, longitude, facts }, position) => ({
          packageId,
          position,
          category,
          name,
          address,
          detail,
          latitude,
          longitude,
          ...facts,
          openAllDay: facts && facts.hours === '24시간',
        }),
      ),
    )
    .returning(['id', 'position'])
    .execute();
  const saved = inserted.flatMap(({ id, position }) => {
    const business = businesses[position];
    return business ? [{ ...business, businessId: id }] : [];
  });

  const options = saved.flatMap(({ businessId, options }) =>
    options.map((option) => {
      const { rooms, picture, ...facts }: DemoOption & Partial<Room> = option;
      const photoKey = picture && draw(drawings, picture);
      return { ...facts, businessId, defaultRooms: rooms, photoKey };
    }),
  );

  const photos = [
    ...demo.pictures.map((spec, position) => ({
      packageId,
      position,
      key: draw(drawings, spec),
      alt: `${demo.name} 그림 ${position + 1}`,
    })),
    ...saved.map(({ businessId, picture, name }) => ({
      packageId,
      businessId,
      key: draw(drawings, picture),
      alt: `${name} 그림`,
    })),
  ];
  await db
    .insertInto('pictures')
    .values([...drawings.keys()].map((key) => ({ key })))
    .execute();
  await db.insertInto('options').values(options).execute();
  await db.insertInto('photos').values(photos).execute();
  return drawings;
}

/** Stores only the drawings; each size is rendered when a browser first asks for it. */
export async function seedCatalog({ db, files, clock }: Services): Promise<void> {
  // The sample bookings reach into the past, and no room counts as on sale before its package.
  const since = startOfDayInSeoul(addDays(clock.today(), -365));
  // Lists show the newest first.
  for (const demo of DEMO_PACKAGES.toReversed()) {
    const drawings = await insertContents(db, await insertPackage(db, demo, since), demo);
    await Promise.all(
      [...drawings].map(([key, svg]) => files.put(originalFile(key), Buffer.from(svg))),
    );
  }
}
