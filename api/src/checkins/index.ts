export { checkinsArea } from './area';
export { type AttendanceDay, readAttendance } from './attendance';
export { recordOfficeScan } from './office-scans';
export { issuePersonalPass, revokePersonalPass, setRequiredDays } from './personal-passes';
export { readLines } from './read-lines';
