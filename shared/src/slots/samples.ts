import { type Day, addDays } from '../rules/dates';
import type { OwnBooking, SlotName, SlotProps, SubsidisedStay } from './props';

/** Nothing may be left out, at any depth, since the gate learns a slot's props from its sample. */
type Complete<Value> = Value extends (...values: never) => unknown
  ? Value
  : Value extends object
    ? { [Key in keyof Value]-?: Complete<Value[Key]> }
    : Value;

/** Props for seeing an extension alone, on the demo's data. `onCall` hears each callback. */
export function sampleProps(
  today: Day,
  onCall: (prop: string, value: unknown) => void = () => undefined,
): { [Name in SlotName]: Complete<SlotProps[Name]> } {
  const stay: Complete<SubsidisedStay> = {
    programme: 'jeju-2025',
    startDate: addDays(today, 14),
    endDate: addDays(today, 17),
    headcount: 2,
    options: [
      {
        type: 'ACCOMMODATION',
        price: 200_000,
        quantity: 1,
        quotedAmount: 600_000,
        capacity: 2,
        desks: null,
      },
    ],
    total: 618_000,
    officePass: { id: 1, name: '오피스 이용권', price: 15_000 },
    onAddPass: (pass) => onCall('onAddPass', pass),
  };
  const booking: OwnBooking = {
    bookingId: 1,
    status: '결제완료',
    isGovernment: true,
    hasPass: true,
    claimFiled: true,
    noSubsidyReason: null,
  };
  return {
    'mf-packages.home-subsidies': {},
    'mf-packages.detail': { packageId: 1, name: '예시 워케이션', region: '제주', isPreview: false },
    'mf-packages.host-actions': { packageId: 1 },
    'mf-packages.net-price': stay,
    'mf-packages.quotation': stay,
    'mf-packages.subsidy-request': {
      ...stay,
      packageId: 1,
      failures: 0,
      isBooked: false,
      onFields: (fields) => onCall('onFields', fields),
    },
    'mf-packages.programme-field': {
      id: 'sample-field',
      describedBy: '',
      value: 'jeju-2025',
      disabled: false,
      onChange: (code) => onCall('onChange', code),
    },
    'mf-account.booking-subsidy': booking,
    'mf-account.booking-actions': booking,
    'mf-account.after-stay': { ...booking, status: '이용완료' },
    'frame.mypage': {},
  };
}
