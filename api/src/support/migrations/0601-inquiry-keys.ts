export default `
insert into request_keys (scope, key, result)
select 'POST /api/qna ' || member_id, request_key, jsonb_build_object('value', id)
from inquiries where request_key is not null;
`;
