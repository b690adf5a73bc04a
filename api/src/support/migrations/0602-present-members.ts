export default `
create trigger present_member before insert on inquiries
  for each row execute function refuse_withdrawn_member();
`;
