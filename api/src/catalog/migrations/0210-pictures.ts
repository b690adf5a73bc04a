export default `
create table pictures (
  key text primary key,
  discard_at timestamptz
);
create index pictures_due on pictures (discard_at) where discard_at is not null;
create index photos_key on photos (key);
`;
