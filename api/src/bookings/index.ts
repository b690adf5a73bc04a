export { type Actor, type Staff, SYSTEM, staffActor } from './actor';
export { bookingsArea } from './area';
export { readLines } from './booking-record';
export type { NewStay, SubsidyEffect } from './changes/change-plan';
export { type Decision, approveBooking, assertStakesSeen, decide } from './console/decisions';
export { type Goodwill, grantGoodwill } from './console/goodwill';
export { readStaffBooking } from './console/staff-booking';
export { type Due, readDue, settleDue } from './due';
export { lockBooking } from './lock-booking';
export { addOutsideRefund, extendDeadline, flagPayment, markClaimFiled } from './marks';
export { IS_STANDING, MONEY_KEPT, isStanding, moneyKept } from './money';
export { moveBooking } from './move-booking';
export { describeRefundSent, tellGuest, tellHost } from './notifications';
export { asGuest, asStaff, findBooking, findOwnBooking } from './ownership';
export { type PricedLine, describeLine } from './pricing/priced-line';
export { readRefundPolicy } from './refund-policy/refund-policy';
export {
  POLICY_VERSION,
  type WithHolidays,
  rememberHolidays,
} from './refund-policy/remembered-holidays';
export { requestBooking } from './request/request-booking';
export type { Booking } from './tables';
export { depositorName, transferAccount } from './transfer-account';
export { bookingNumberIn } from './typed-number';
export { WAYS_TO_BOOK_MORE } from './unpaid-limits/allowance';
export { assertMayUnpay, unpayBooking } from './unpay-booking';
