const rule = {
  ...{
    perNight: 50_000,
    lodgingCap: null,
    maxPaidNights: null,
    overallCap: null,
    flightCap: 0,
    leisureCap: 0,
  },
  ...{
    minNights: 1,
    maxNights: null,
    nightRule: 'all',
    excludedRegions: [],
    validFrom: null,
    validTo: null,
  },
  ...{ officeHoursPerDay: 0, officeDays: 'all', allowedMissedDays: 0, documents: [], claimDays: 7 },
};

export const estimateOf = (amount, reasons = [], ruleFields = {}) => ({
  eligible: amount > 0,
  amount,
  reasons,
  suggestion: null,
  items: { lodging: amount, flight: 0, leisure: 0 },
  programme: { name: '시험 사업', rule: { ...rule, ...ruleFields } },
});
