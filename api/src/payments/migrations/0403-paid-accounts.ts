export default `
alter table refunds add column sealed_paid_account text;
`;
