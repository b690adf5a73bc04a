const REQUESTED = '2027-03-08T01:00:00.000Z';

export const sampleBooking = (fields) => ({
  id: 12,
  packageRespDto: { id: 1, name: '속초 바다 워케이션', regType: 'PRIVATE' },
  startDate: '2027-03-22',
  endDate: '2027-03-24',
  headcount: 2,
  subtotal: 200_000,
  surcharge: 0,
  totalPrice: 200_000,
  status: '결제대기',
  deadline: '2027-03-09T01:00:00.000Z',
  qrCode: null,
  paymentFlag: null,
  createdAt: REQUESTED,
  paidAt: null,
  refundAmount: null,
  transfer: { bank: '가상은행', accountNo: '000-0000', holder: '워케이션', depositor: '예약12' },
  lines: [],
  history: [],
  guest: { name: '시험 손님', email: null, phoneNum: null },
  ...fields,
});

export const samplePayment = (fields) => ({
  id: 1,
  method: 'CARD',
  status: 'DONE',
  amount: 200_000,
  applied: true,
  failure: null,
  receiptUrl: null,
  updatedAt: REQUESTED,
  ...fields,
});

export const sampleLedger = (fields) => ({
  cardAvailable: true,
  payments: [],
  refunds: [],
  refundAccount: null,
  ...fields,
});

export const samplePreview = (fields) => ({
  graceHours: 24,
  steps: [
    { until: '2027-03-20T15:00:00.000Z', refundAmount: 200_000, deduction: 0 },
    { until: null, refundAmount: 180_000, deduction: 20_000 },
  ],
  refundAmount: 200_000,
  paidAmount: 200_000,
  deduction: 0,
  obstacle: null,
  ...fields,
});

/** The replies behind every page about one booking. */
export const bookingReplies = ({ booking, ledger, preview } = {}) => ({
  'GET /api/booking/{id}': sampleBooking(booking),
  'GET /api/booking/{id}/payments': sampleLedger(ledger),
  'GET /api/booking/{id}/refund': samplePreview(preview),
});
