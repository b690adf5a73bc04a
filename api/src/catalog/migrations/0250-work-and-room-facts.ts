/**
 * A room's photo is a column of the room. In `photos` the previous version would show it among the
 * business's, and drop it with its next edit.
 */
export default `
alter table packages
  add column parking boolean not null default false,
  add column pets boolean not null default false,
  add column included text not null default '',
  add column featured_at timestamptz;

alter table businesses
  add column wifi_mbps integer check (wifi_mbps > 0),
  add column open_all_day boolean;

alter table options
  add column beds text,
  add column size_m2 integer check (size_m2 > 0),
  add column photo_key text;

create index options_photo on options (photo_key) where photo_key is not null;
`;
