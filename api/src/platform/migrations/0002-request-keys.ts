export default `
create table request_keys (
  scope text not null,
  key text not null,
  digest text,
  result jsonb not null,
  primary key (scope, key)
);
`;
