export default `
alter table options add column weekend_price integer check (weekend_price >= 0);

create table room_rates (
  option_id integer not null references options on delete cascade,
  night date not null,
  price integer check (price >= 0),
  min_nights integer check (min_nights > 0),
  -- A search reads the rates from the index alone.
  primary key (option_id, night) include (price, min_nights)
);
`;
