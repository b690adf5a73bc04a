export default `
-- Every run of two or three letters, so that an index finds any part of a text. Trigrams would need
-- an extension, and could not find a name by two syllables.
create function letter_runs(text) returns text[] language sql immutable parallel safe as $$
  select array(
    select distinct substr(lower($1), start, width)
    from generate_series(1, length($1)) as start, generate_series(2, 3) as width)
$$;

create index members_name_runs on members
  using gin (letter_runs(replace(name, ' ', ''))) with (fastupdate = off);
create index members_email_runs on members using gin (letter_runs(email)) with (fastupdate = off);
create index members_phone on members (phone_num);
create index members_phone_ending on members (right(phone_num, 4));
create index personal_passes_name_runs on personal_passes
  using gin (letter_runs(replace(holder_name, ' ', ''))) with (fastupdate = off);
create index bookings_by_day on bookings (start_date, id);
create index bookings_paid_by_day on bookings (start_date, id) where status = '결제완료';
`;
