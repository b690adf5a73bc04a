export default `
alter table members add column phone_confirmed_at timestamptz;
alter table notification_choices add column phone boolean not null default true;

-- Here, so that it also holds for a process of the previous version.
create function unconfirm_phone() returns trigger language plpgsql as $$
begin
  new.phone_confirmed_at := null;
  return new;
end $$;

create trigger unconfirm_phone before update of phone_num on members
  for each row when (old.phone_num is distinct from new.phone_num)
  execute function unconfirm_phone();

create table phone_codes (
  member_id integer primary key references members,
  phone_num text not null,
  code_hash text not null,
  failures integer not null,
  is_used boolean not null,
  expires_at timestamptz not null
);

create table phone_messages (
  id uuid primary key,
  member_id integer not null references members,
  recipient text not null,
  template text not null,
  variables jsonb not null,
  state text not null,
  check_at timestamptz,
  created_at timestamptz not null
);

create trigger present_member before insert on phone_codes
  for each row execute function refuse_withdrawn_member();
create trigger present_member before insert on phone_messages
  for each row execute function skip_withdrawn_member();
`;
