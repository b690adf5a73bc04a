export default `
-- A search by price visits every package of a region, and reads these columns from the indexes alone.
create index packages_terms on packages (id) include (reg_type, programme_code, min_price);

drop index businesses_package;
create index businesses_package on businesses (package_id, category) include (id);

create index options_rooms on options (business_id)
  include (id, price, weekend_price, capacity, default_rooms) where capacity is not null;
`;
