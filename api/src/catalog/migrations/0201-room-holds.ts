export default `
-- Locks these options' nights, first creating any that still follow the option's default. Everyone
-- takes the rows in one order, so two writers cannot deadlock. The share lock keeps an option from
-- being deleted under its new rows. Left to itself, PostgreSQL would plan again at every call.
create function lock_nights(option_ids integer[], nights date[]) returns setof room_nights
language plpgsql set plan_cache_mode = force_generic_plan as $$
begin
  insert into room_nights (option_id, night, on_sale)
  select id, night, default_rooms from options, unnest(nights) as night
  where id = any(option_ids)
  order by id, night
  for key share of options
  on conflict do nothing;

  return query select * from room_nights
  where option_id = any(option_ids) and night = any(nights)
  order by option_id, night
  for no key update;
end $$;

-- Locks, counts and then writes. Raises WK001 with the first night that is short, or WK002 when an
-- option is gone.
create function hold_rooms(option_ids integer[], quantities integer[], nights date[]) returns void
language plpgsql set plan_cache_mode = force_generic_plan as $$
declare
  stock room_nights;
  counted integer := 0;
begin
  for stock in select * from lock_nights(option_ids, nights) loop
    if stock.on_sale - stock.held < quantities[array_position(option_ids, stock.option_id)] then
      raise 'too few rooms' using errcode = 'WK001', detail = json_build_object(
        'optionId', stock.option_id, 'night', stock.night, 'roomsLeft', stock.on_sale - stock.held);
    end if;
    counted := counted + 1;
  end loop;
  if counted < cardinality(option_ids) * cardinality(nights) then
    raise 'no such room' using errcode = 'WK002';
  end if;

  update room_nights set held = held + quantities[array_position(option_ids, option_id)]
  where option_id = any(option_ids) and night = any(nights);
end $$;
`;
