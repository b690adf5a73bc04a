export default `
create table sessions (
  id uuid primary key,
  member_id integer not null references members,
  cookie_hash text not null unique,
  user_agent text not null,
  created_at timestamptz not null,
  last_seen_at timestamptz not null
);
create index sessions_member on sessions (member_id);
`;
