export default `
create table unannounced_requests (booking_id integer primary key);
`;
