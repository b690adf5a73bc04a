/** A booking's own stay with these fields replaced. `options` is a list of `[option, quantity]`. */
export function stayOf({ booking }, { options, ...fields } = {}) {
  const { startDate, endDate, headcount, lines } = booking;
  const wanted = options ?? lines.map(({ optionId, quantity }) => [{ id: optionId }, quantity]);
  return {
    ...{ startDate, endDate, headcount, ...fields },
    options: wanted.map(([{ id }, quantity]) => ({ id, quantity })),
  };
}

const send = (name) => async (booked, fields) =>
  booked.member.call(name, {
    params: booked.params,
    body: stayOf({ booking: await booked.read() }, fields),
  });

/** Each takes what `createBooking` gave, and gives the whole reply. */
export const previewChange = send('POST /api/booking/{id}/changes/preview');
export const askChange = send('POST /api/booking/{id}/changes');

export const approveChange = ({ host }, { id }) =>
  host.call('POST /api/console/changes/{id}/approve', { params: { id } });

/** Asks, has the host approve, and pays any difference by a transfer that `staff` records. */
export async function changeBooking(booked, fields, staff = booked.host) {
  const { status, body: change } = await askChange(booked, fields);
  if (status !== 200) throw new Error(`The change was refused: ${change.message}`);
  await booked.host.ok('POST /api/console/changes/{id}/approve', { params: { id: change.id } });
  if (change.due > 0) {
    const request = { params: booked.params, body: { amount: change.due } };
    await staff.ok('POST /api/console/bookings/{id}/deposit', request);
  }
  return change;
}
