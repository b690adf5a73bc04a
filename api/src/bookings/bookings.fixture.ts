import { createPackage } from '../catalog/packages.fixture';

/** Two off-peak weekday nights, two weeks after the test clock starts. */
export const STAY = { startDate: '2027-03-22', endDate: '2027-03-24' };

/** A valid form for one room. `options` is a list of `[option, quantity]`. */
export function bookingForm(pkg, { options = [[pkg.room, 1]], ...fields } = {}) {
  return {
    ...STAY,
    headcount: 2,
    optionId: options.map(([option]) => option.id),
    optionQuantity: options.map(([, quantity]) => quantity),
    privacy: 'on',
    proxy: 'on',
    ...fields,
  };
}

/** Sends a request and gives the whole reply, whatever the outcome. */
export function requestBooking(member, pkg, fields, headers) {
  const request = { params: { packageId: pkg.id }, form: bookingForm(pkg, fields), headers };
  return member.call('POST /api/booking/{packageId}', request);
}

/**
 * Takes a booking through the real calls as far as `status`: 승인대기, 결제대기 or 결제완료 (by
 * transfer). It makes whichever of `member`, `host` and `pkg` are not given; give `host` with `pkg`.
 * Other fields go to `bookingForm`.
 */
export async function createBooking(
  server,
  { status = '결제완료', member, host, pkg, ...fields } = {},
) {
  member ??= await server.member();
  host ??= await server.member(pkg ? 'OPERATOR' : 'HOST', '시험 호스트');
  pkg ??= await createPackage(server, { hostId: host.id });

  const request = { params: { packageId: pkg.id }, form: bookingForm(pkg, fields) };
  const { id, totalPrice } = await member.ok('POST /api/booking/{packageId}', request);
  const params = { id };
  if (status !== '승인대기') await host.ok('POST /api/console/bookings/{id}/approve', { params });
  if (status === '결제완료' && totalPrice > 0) {
    await host.ok('POST /api/console/bookings/{id}/deposit', {
      params,
      body: { amount: totalPrice },
    });
  }
  const read = () => member.ok('GET /api/booking/{id}', { params });
  return { id, params, booking: await read(), read, member, host, pkg };
}
