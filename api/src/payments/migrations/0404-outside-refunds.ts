export default `
alter table refunds drop constraint refunds_payment_id_key;
create unique index refunds_one_of_ours on refunds (payment_id) where cause <> 'OUTSIDE';
create index refunds_payment on refunds (payment_id);
`;
