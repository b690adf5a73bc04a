export default `
create trigger present_member before insert on bookings
  for each row execute function refuse_withdrawn_member();
`;
