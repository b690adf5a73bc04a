export default `
create table checkin_corrections (
  checkin_id integer primary key references checkins on delete cascade,
  reason text not null
);
`;
