export default `
create trigger present_member before insert on subsidy_officers
  for each row execute function refuse_withdrawn_member();
create trigger present_member before insert on subsidy_claims
  for each row execute function refuse_withdrawn_member();
create trigger present_member before insert or update of member_id on subsidy_people
  for each row execute function refuse_withdrawn_member();
`;
