export default `
create table raised_booking_limits (
  member_id integer primary key references members,
  bookings integer not null,
  per_programme integer not null,
  room_nights integer not null
);
create trigger present_member before insert on raised_booking_limits
  for each row execute function refuse_withdrawn_member();
`;
