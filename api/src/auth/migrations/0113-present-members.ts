export default `
create trigger present_member before insert on sessions
  for each row execute function refuse_withdrawn_member();
create trigger present_member before insert on passwords
  for each row execute function refuse_withdrawn_member();
create trigger present_member before insert on social_links
  for each row execute function refuse_withdrawn_member();
create trigger present_member before insert on mailed_links
  for each row execute function refuse_withdrawn_member();
`;
