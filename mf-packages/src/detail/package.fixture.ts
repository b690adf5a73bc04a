import { act, fireEvent, screen } from '@testing-library/react';

const business = (id, category, name, options, more = {}) => ({
  id,
  category,
  business: { name, address: `속초시 가상로 ${id}`, latitude: null, longitude: null },
  files: [],
  detail: `<p>${name} 소개</p>`,
  facts: null,
  options,
  ...more,
});

export const FACTS = { desks: 20, monitors: 10, meetingRooms: 0, hours: '24시간' };
export const ROOM = { id: 1, name: '더블', price: 99_990, capacity: 2 };
export const SUITE = { id: 2, name: '스위트', price: 180_000, capacity: 4 };
export const SURFING = { id: 3, name: '서핑', price: 50_000, capacity: null };

const tier = (daysBefore, peakWeekday, peakWeekend, offPeakWeekday, offPeakWeekend) => ({
  ...{ daysBefore, peakWeekday, peakWeekend, offPeakWeekday, offPeakWeekend },
});

export const REFUND_RULES = {
  graceHours: 24,
  tiers: [
    tier(10, 0, 0, 0, 0),
    tier(5, 50, 60, 0, 0),
    tier(3, 50, 60, 0, 0),
    tier(1, 80, 90, 10, 20),
    tier(0, 80, 90, 20, 30),
  ],
  peakSeasons: [{ from: '07-15', to: '08-24' }],
  holidays: [{ day: '2027-05-05', name: '어린이날' }],
};

const BASICS = {
  id: 7,
  name: '속초 바다 워케이션',
  regType: 'GOVERNMENT',
  agency: '가상 관광재단',
  programmeCode: null,
  region: '강원',
  city: '속초',
  address: '속초시 가상로 1',
  minPrice: ROOM.price,
  composition: '숙소 + 오피스',
  hashTag: '#바다 오피스',
  wishlist: false,
  files: [],
};

export const summaryOf = (fields) => ({ ...BASICS, officeFacts: null, stay: null, ...fields });

export const detailOf = ({ rooms = [ROOM, SUITE], ...fields } = {}) => ({
  ...BASICS,
  guidance: '체크인은 15시부터입니다.',
  caution: '실내는 금연입니다.',
  previewImageUrl: null,
  host: {
    name: '파도 스테이',
    representative: '',
    businessNo: '0000000015',
    address: '',
    phone: '',
    email: '',
  },
  office: business(1, 'OFFICE', '파도 오피스', [], { facts: FACTS }),
  accommodation: business(2, 'ACCOMMODATION', '파도 호텔', rooms),
  restaurants: [],
  activities: [business(3, 'ACTIVITY', '파도 서핑', [SURFING])],
  ...fields,
});

export const press = (name, scope = screen) => fireEvent.click(scope.getByRole('button', { name }));
export const fill = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

/** Waits for an alert with these words, and closes it. */
export async function closeAlert(message) {
  await screen.findByText(message, { selector: 'dialog *' });
  const button = screen.getByText('확인', { selector: 'dialog button' });
  await act(async () => fireEvent.click(button));
}
