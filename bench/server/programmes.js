import { query } from '../../drills/support/postgres.js';

const RULE = {
  perNight: 50_000,
  lodgingCap: null,
  maxPaidNights: null,
  flightCap: 0,
  leisureCap: 0,
  overallCap: 300_000,
  minNights: 2,
  maxNights: null,
  nightRule: 'all',
  excludedRegions: [],
  officeHoursPerDay: 0,
  officeDays: 'except-travel',
  allowedMissedDays: 0,
  documents: ['재직증명서'],
  claimDays: 7,
  validFrom: null,
  validTo: null,
};
const RULES = [
  RULE,
  { ...RULE, flightCap: 100_000, officeHoursPerDay: 4 },
  { ...RULE, nightRule: 'weekdays-count' },
  { ...RULE, nightRule: 'weekdays-only', maxNights: 3 },
];

async function linkPackages(url, code) {
  await query(url, `update packages set programme_code = ${code} where reg_type = 'GOVERNMENT'`);
  await query(url, 'vacuum (full, analyze) packages');
  await query(url, 'vacuum packages');
}

/** While `measure` runs, every government package is under one of four programmes. */
export async function withProgrammes(url, measure) {
  await query(
    url,
    `insert into subsidy_programmes (code, agency, name, year, description, budget, rule)
    select 'rule-' || place, '가상 관광재단', '가상 지원사업', 2027, '', 500000000, rule
    from jsonb_array_elements($1) with ordinality as rules (rule, place)`,
    [JSON.stringify(RULES)],
  );
  await linkPackages(url, `'rule-' || (1 + id / 30 % ${RULES.length})`);
  await measure();
  await linkPackages(url, 'null');
}
