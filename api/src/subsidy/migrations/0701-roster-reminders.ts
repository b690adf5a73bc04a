export default `
alter table subsidy_grants add column roster_reminded_on date;
`;
