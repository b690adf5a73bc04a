export default `
alter table bookings
  add column guest_phone text,
  add column arrival_time text,
  add column guest_note text not null default '',
  add column is_instant boolean not null default false;

create index bookings_guest_phone on bookings (guest_phone) where guest_phone is not null;

create table booking_reminders (
  booking_id integer not null references bookings,
  kind text not null,
  start_date date not null,
  primary key (booking_id, kind, start_date)
);
`;
