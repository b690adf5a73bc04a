export default `
alter table mailed_links add column sealed_next text;
`;
