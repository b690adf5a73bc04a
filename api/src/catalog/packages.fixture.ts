const ROOM = { name: '스탠다드 더블', price: 100_000, capacity: 2, defaultRooms: 5 };
const SUITE = { name: '패밀리 스위트', price: 180_000, capacity: 4, defaultRooms: 2 };
const OFFICE = { desks: 20, monitors: 10, meetingRooms: 2, hours: '09:00~18:00' };

/**
 * A published package in 강원 속초, led by a new host unless `hostId` names one. `room`, `suite` and
 * `office` override those rows' columns, and every other field overrides the package's.
 */
export async function createPackage(server, { room, suite, office, ...fields } = {}) {
  const { db, clock } = server.services;
  const insert = (table, values) =>
    db.insertInto(table).values(values).returningAll().executeTakeFirstOrThrow();

  const created = await insert('packages', {
    hostId: fields.hostId ?? (await server.member('HOST', '시험 호스트')).id,
    status: 'PUBLISHED',
    name: '속초 바다 워케이션',
    region: '강원',
    city: '속초',
    address: '강원 속초시 가상로 1',
    composition: '숙소 + 오피스 + 식사 + 체험',
    hashTag: '#바다 #오피스',
    hostName: '가상 스테이',
    createdAt: clock.now(),
    updatedAt: clock.now(),
    ...fields,
  });
  const business = async (category, name, facts = {}) => {
    const values = { packageId: created.id, category, name, address: created.address, ...facts };
    const { id } = await insert('businesses', values);
    return (option) => insert('options', { businessId: id, ...option });
  };
  const atHotel = await business('ACCOMMODATION', '파도 호텔');
  const atOffice = await business('OFFICE', '파도 오피스', { ...OFFICE, ...office });
  const atRestaurant = await business('RESTAURANT', '파도 식당');
  const atActivity = await business('ACTIVITY', '파도 서핑');

  return {
    id: created.id,
    name: created.name,
    hostId: created.hostId,
    room: await atHotel({ ...ROOM, ...room }),
    suite: await atHotel({ ...SUITE, ...suite }),
    desk: await atOffice({ name: '자유석 1일권', price: 10_000 }),
    meal: await atRestaurant({ name: '조식', price: 12_000 }),
    activity: await atActivity({ name: '서핑 강습', price: 50_000 }),
  };
}

/** The rooms of an option that bookings hold on one night. */
export async function heldRooms(server, optionId, night) {
  const row = await server.services.db
    .selectFrom('roomNights')
    .select('held')
    .where('optionId', '=', optionId)
    .where('night', '=', night)
    .executeTakeFirst();
  return row?.held ?? 0;
}

export const setRates = (staff, { id }, body) =>
  staff.call('PUT /api/console/options/{id}/rates', { params: { id }, body });

export const setWeekendPrice = (staff, { id }, price) =>
  staff.ok('PUT /api/console/options/{id}/weekend-price', { params: { id }, body: { price } });
