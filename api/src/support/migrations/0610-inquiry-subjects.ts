export default `
alter table inquiries
  add column package_id integer references packages,
  add column booking_id integer references bookings,
  add column answered_by text;

create index inquiries_package on inquiries (package_id) where package_id is not null;
`;
