export default `
insert into request_keys (scope, key, digest, result)
select 'POST /api/booking/{packageId} ' || member_id, request_key, request_digest,
  jsonb_build_object('value', id)
from bookings where request_key is not null;
`;
