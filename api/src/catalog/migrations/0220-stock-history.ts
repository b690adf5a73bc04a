export default `
create table past_nights (
  package_id integer not null references packages on delete cascade,
  night date not null,
  host_id integer not null references members,
  published boolean not null,
  rooms integer not null,
  rooms_by_option jsonb not null,
  primary key (package_id, night)
);
create index past_nights_night on past_nights (night, host_id);

create table room_targets (
  option_id integer not null,
  night date not null,
  quantity integer not null check (quantity >= 0),
  primary key (option_id, night),
  foreign key (option_id, night) references room_nights on delete cascade
);
`;
