export default `
alter table members add column suspended_at timestamptz, add column suspension_reason text;
`;
