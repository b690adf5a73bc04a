export default `
-- A withdrawal holds the member's row, so this waits for one that is under way and sees its result.
create function has_withdrawn(member integer) returns boolean language plpgsql as $$
begin
  perform from members where id = member for key share;
  return exists (select from members where id = member and withdrawn_at is not null);
end $$;

create function refuse_withdrawn_member() returns trigger language plpgsql as $$
begin
  if has_withdrawn(new.member_id) then
    raise exception using errcode = 'WK001', message = 'MEMBER-0005';
  end if;
  return new;
end $$;

create function skip_withdrawn_member() returns trigger language plpgsql as $$
begin
  return case when not has_withdrawn(new.member_id) then new end;
end $$;

create trigger present_member before insert on notification_choices
  for each row execute function refuse_withdrawn_member();
create trigger present_member before insert on notifications
  for each row execute function skip_withdrawn_member();
`;
