// The digest is that of the amount, as the route computes it.
export default `
insert into request_keys (scope, key, digest, result)
select 'POST /api/console/bookings/{id}/deposit ' || recorded_by || ' ' || booking_id, request_key,
  translate(encode(sha256(convert_to(amount::text, 'UTF8')), 'base64'), '+/=', '-_'), '{}'
from payments where method = 'TRANSFER' and recorded_by is not null;
`;
