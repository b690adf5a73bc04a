export default `
create table booking_earners (
  booking_id integer primary key references bookings on delete cascade,
  host_id integer not null references members
);
`;
