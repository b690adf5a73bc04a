export default `
-- The nightly price of the cheapest mix of rooms that sleeps the party, or null when none does. The
-- arrays describe one kind of room at each index.
create function cheapest_rooms(prices integer[], capacities integer[], free integer[], guests integer)
returns bigint language plpgsql immutable strict parallel safe as $$
declare
  kinds constant integer := cardinality(prices);
  -- What it costs to leave n guests without a bed, using the kinds seen so far.
  cost_leaving bigint[] := array_fill(null::bigint, array[guests]);
  cheapest bigint;
  cost bigint;
  needed integer;
  rest integer;
begin
  cost_leaving[guests] := 0;
  for kind in 1..kinds loop
    -- Going upwards, each entry is read before this kind writes it.
    for waiting in 1..guests loop
      cost := cost_leaving[waiting];
      continue when cost is null or cost >= cheapest;
      needed := (waiting - 1) / capacities[kind] + 1;
      if needed <= free[kind] then
        cheapest := least(cheapest, cost + needed::bigint * prices[kind]);
      end if;
      continue when kind = kinds;
      for rooms in 1..least(needed - 1, free[kind]) loop
        rest := waiting - rooms * capacities[kind];
        cost_leaving[rest] := least(cost_leaving[rest], cost + rooms::bigint * prices[kind]);
      end loop;
    end loop;
  end loop;
  return cheapest;
end $$;
`;
