export const rule = {
  perNight: 50_000,
  lodgingCap: 250_000,
  maxPaidNights: null,
  flightCap: 100_000,
  leisureCap: 50_000,
  overallCap: 300_000,
  minNights: 2,
  maxNights: null,
  nightRule: 'all',
  excludedRegions: ['제주'],
  officeHoursPerDay: 4,
  officeDays: 'except-travel',
  allowedMissedDays: 0,
  documents: ['재직증명서'],
  claimDays: 7,
  validFrom: null,
  validTo: null,
};

export const programme = {
  code: 'jeju-2025',
  name: '제주 바우처',
  agency: '가상 센터',
  year: 2025,
  description: '',
  rule,
  budget: 1_000_000,
  remaining: 700_000,
  version: 1,
  spending: { reserved: 300_000, claimed: 0, approved: 0, paid: 0 },
};

export const stay = {
  bookingId: 12,
  bookingStatus: '이용완료',
  packageName: '돌담 워케이션',
  startDate: '2027-03-02',
  endDate: '2027-03-05',
  programmeName: programme.name,
  agency: programme.agency,
  rule,
  deadline: '2027-03-12',
};

export const evidence = {
  id: 3,
  name: '시험 회원',
  employerRegion: '서울',
  stay,
  share: { lodging: 240_000, flight: 0, leisure: 0 },
  paidNights: 3,
  lostNights: 0,
  attendance: [],
  documents: [],
  claim: null,
};

export const done = { message: '처리했습니다.' };

/** The bodies that were sent to one operation. */
export const sent = (calls, name) =>
  calls.filter((call) => call.name === name).map(({ body }) => body);

/** A reply that stays on its way until `arrive` is called, as it does through a double click. */
export function slowReply(body = done) {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  return { reply: () => arrival.then(() => body), arrive };
}
