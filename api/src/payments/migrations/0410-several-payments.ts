export default `
alter table payments
  add column change_id integer references booking_changes,
  add column checked_by integer references members;
drop index payments_one_applied;
create unique index payments_one_applied on payments (booking_id, coalesce(change_id, 0))
  where applied;

update payments set checked_by = recorded_by from members
where members.id = recorded_by and role = 'OPERATOR';
create index payments_unchecked on payments (booking_id)
  where method = 'TRANSFER' and status = 'DONE' and checked_by is null;

drop index refunds_one_of_ours;
create unique index refunds_one_final on refunds (payment_id)
  where cause in ('CANCELLATION', 'WRONG_AMOUNT', 'NOT_DUE');

create table tax_documents (
  booking_id integer primary key references bookings,
  kind text not null,
  sealed_request text,
  requested_at timestamptz not null,
  issued_at timestamptz,
  issued_amount bigint,
  approval_no text
);
`;
