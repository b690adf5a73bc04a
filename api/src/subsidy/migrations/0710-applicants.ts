export default `
alter table subsidy_grants add column applicants integer;
update subsidy_grants set applicants = seats from bookings
where bookings.id = booking_id and (
  seats between 1 and headcount - 1
  or reasons::text like '%신청한 인원이 없습니다%' or reasons::text like '%근무지가 %');
`;
