export default `
create table toss_stand_in (
  order_id text primary key,
  payment_key text not null unique,
  state jsonb not null
);
`;
