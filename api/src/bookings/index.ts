export { type Actor, type Staff, SYSTEM, staffActor } from './actor';
export { bookingsArea } from './area';
export { type BookingRecord, readRecord } from './booking-record';
export { cancelAsGuest } from './cancel-booking';
export {
  type Decision,
  approveBooking,
  assertStakesSeen,
  decide,
  rejectBooking,
} from './console/decisions';
export { readStaffBooking } from './console/staff-booking';
export { lockBooking } from './lock-booking';
export { extendDeadline, flagPayment, markClaimFiled, raiseRefundAmount } from './marks';
export { isOverdue, moveBooking } from './move-booking';
export { describeRefundSent, tellGuest } from './notifications';
export { asGuest, asStaff, findBooking, findOwnBooking } from './ownership';
export { readRefundPolicy } from './refund-policy/refund-policy';
export { type Offer, readOffer } from './request/offer';
export { requestBooking } from './request/request-booking';
export type { Booking } from './tables';
export { transferAccount } from './transfer-account';
export { bookingNumberIn } from './typed-number';
export { WAYS_TO_BOOK_MORE } from './unpaid-limits/allowance';
export { assertMayUnpay, unpayBooking } from './unpay-booking';
