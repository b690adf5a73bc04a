export default `
create trigger present_member before insert on wishes
  for each row execute function refuse_withdrawn_member();

create function refuse_withdrawn_host() returns trigger language plpgsql as $$
begin
  if has_withdrawn(new.host_id) then
    raise exception using errcode = 'WK001', message = 'MEMBER-0005';
  end if;
  return new;
end $$;

create trigger present_member before insert or update of host_id on packages
  for each row execute function refuse_withdrawn_host();
create trigger present_seller before update of status on packages
  for each row when (new.status = 'PUBLISHED') execute function refuse_withdrawn_host();
`;
