export default `
create table release_uses (
  name text not null,
  version text not null,
  uses bigint not null,
  failed bigint not null,
  primary key (name, version),
  foreign key (name, version) references releases
);

create table release_faults (
  name text not null,
  version text not null,
  kind text not null,
  place text not null,
  count bigint not null,
  message text not null,
  route text,
  browser text not null,
  stack jsonb not null,
  last_at timestamptz not null,
  primary key (name, version, kind, place),
  foreign key (name, version) references releases
);

create table canary_visits (
  name text not null,
  version text not null,
  visitor text not null,
  client text,
  failed boolean not null,
  primary key (name, version, visitor),
  foreign key (name, version) references releases
);
`;
