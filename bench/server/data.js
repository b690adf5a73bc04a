import { query } from '../../drills/support/postgres.js';

export const REGIONS = [
  '서울',
  '경기',
  '강원',
  '충북',
  '충남',
  '경북',
  '경남',
  '전북',
  '전남',
  '제주',
];
export const BOOKINGS_PER_PACKAGE = 10;
export const OPERATOR_EMAIL = 'operator@example.com';
const FIRST_MEMBER = 2;
const FAMILY_NAMES = '김이박최정강조윤장임한오서신권황안송류홍';
const SYLLABLES =
  '가나다라마바사아자차카타파하고노도로모보소오조초코토포호구누두루무부수우주추쿠투';

/** Each package has a host among ten, four businesses, eight options and three photos, and each room a year of rates. */
export const roomOf = (packageId) => packageId * 8 - 7;
export const activityOf = (packageId) => packageId * 8;
export const emailOf = (number) => `guest${FIRST_MEMBER + number}@example.com`;
export const nameOf = (id) =>
  FAMILY_NAMES[id % 20] +
  SYLLABLES[Math.floor(id / 20) % 40] +
  SYLLABLES[Math.floor(id / 800) % 40];

/** Expects a site whose only member is its operator. Everyone gets the operator's password. */
export function seedCatalog(url, packages) {
  return query(
    url,
    `insert into members (id, email, name, phone_num, role, verified_at, created_at)
    select n, 'guest' || n || '@example.com',
      substr('${FAMILY_NAMES}', 1 + n % 20, 1) || substr('${SYLLABLES}', 1 + n / 20 % 40, 1)
        || substr('${SYLLABLES}', 1 + n / 800 % 40, 1),
      '0100' || lpad(n::text, 7, '0'),
      case when n > ${packages * 2} then 'HOST' else 'MEMBER' end, now(), now()
    from generate_series(${FIRST_MEMBER}, ${packages * 2.1}) as n;
    insert into passwords (member_id, hash) select id, hash from members, passwords where id > 1;

    insert into packages (id, host_id, status, name, reg_type, agency, region, address, composition,
      hash_tag, guidance, caution, created_at, updated_at)
    select n, ${packages * 2} + 1 + (n - 1) / 10, 'PUBLISHED', '바다가 보이는 워케이션 ' || n,
      case when n % 3 = 0 then 'GOVERNMENT' else 'PRIVATE' end,
      case when n % 3 = 0 then '가상 관광재단' end,
      ('{${REGIONS}}'::text[])[1 + n % ${REGIONS.length}], '가상시 예시로 ' || n,
      '숙소 + 오피스 + 식사 + 체험', '#바다 #조용한 #장기숙박 #회의실', repeat('이용 안내 ', 40),
      repeat('주의 사항 ', 40), now(), now()
    from generate_series(1, ${packages}) as n;

    insert into businesses (id, package_id, category, position, name, detail, desks, hours)
    select id * 4 - 4 + place, id, category, place, '업체 ' || id, repeat('<p>소개 글</p>', 30),
      case when category = 'OFFICE' then 20 end, case when category = 'OFFICE' then '09:00~18:00' end
    from packages,
      unnest('{ACCOMMODATION,OFFICE,RESTAURANT,ACTIVITY}'::text[]) with ordinality as kind (category, place)
    order by 1;

    insert into options (id, business_id, name, price, capacity, default_rooms)
    select id * 2 - 2 + grade, id, '옵션 ' || grade, grade * 40000 + package_id % 97 * 1000,
      case when category = 'ACCOMMODATION' then grade * 2 end,
      case when category = 'ACCOMMODATION' then 10 else 0 end
    from businesses, generate_series(1, 2) as grade order by 1;

    update options set weekend_price = price + 30000 where capacity is not null;
    insert into room_rates (option_id, night, price, min_nights)
    select id, current_date + ahead, price + (id + ahead) % 9 * 5000,
      case when (id + ahead) % 30 = 0 and id % 2 = 0 then 2 end
    from options, generate_series(0, 365) as ahead where capacity is not null order by 1, 2;

    insert into photos (package_id, position, key, alt)
    select id, place, gen_random_uuid(), '창가 책상' from packages, generate_series(0, 2) as place;`,
  );
}

/** Copies of booking 1, a real one, spread over the packages and half a year either side of today. */
export async function seedBookings(url, packages) {
  await query(
    url,
    `select setseed(0.5);
    insert into bookings (member_id, host_id, package_id, package_name, reg_type, status, start_date,
      end_date, headcount, subtotal, surcharge, total_price, consents, refund_rule, deadline, created_at)
    select ${FIRST_MEMBER} + n % ${packages * 2 - 1}, packages.host_id, packages.id, name,
      packages.reg_type, state, current_date + ahead, current_date + ahead + 2, headcount, subtotal,
      surcharge, total_price, consents, refund_rule,
      case when state like '%대기' then now() + (1 + random() * 23) * interval '1 hour' end, now()
    from (
      select n, ahead, case when ahead < 3 then '이용완료' when n % 23 = 0 then '승인대기'
        when n % 23 = 1 then '결제대기' else '결제완료' end as state
      from (
        select n, (random() * 360)::integer - 180 as ahead
        from generate_series(2, ${packages * BOOKINGS_PER_PACKAGE}) as n) drawn) stays
    join packages on packages.id = 1 + n % ${packages}
    join bookings on bookings.id = 1;

    insert into booking_options (booking_id, option_id, product_name, name, product_category, price,
      quantity, amount)
    select id, package_id * 8 - 7, '업체', '옵션 1', 'ACCOMMODATION', subtotal / 2, 1, subtotal
    from bookings where id > 1;
    insert into booking_moves (booking_id, status, actor_id, actor, created_at)
    select id, status, member_id, '예약자', now() from bookings where id > 1;
    insert into personal_passes (booking_id, code, holder_name, required_minutes, required_days,
      of_booker, created_at)
    select bookings.id, 'pass-' || bookings.id, name, 0, '[]', false, now()
    from bookings join members on members.id = member_id + 1 where reg_type = 'GOVERNMENT';
    insert into room_nights (option_id, night, on_sale, held)
    select package_id * 8 - 7, start_date + night, 10, count(*)
    from bookings, generate_series(0, 1) as night group by 1, 2
    on conflict (option_id, night) do update set held = excluded.held;`,
  );
  await query(url, 'vacuum analyze');
}
