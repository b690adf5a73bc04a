export default `
insert into request_keys (scope, key, result)
select distinct 'POST /api/console/checkins ' || recorded_by || ' ' || booking_id, request_key,
  '{}'::jsonb
from (
  select recorded_by, booking_id, request_key from checkins
  union all
  select recorded_by, booking_id, request_key
  from office_scans join personal_passes on personal_passes.id = pass_id
) as scans
where request_key is not null and recorded_by is not null;
`;
