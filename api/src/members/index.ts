export {
  addMember,
  findLocalMember,
  lockLocalMember,
  markVerified,
  readMember,
  roleFacts,
  updateMember,
} from './accounts';
export { membersArea } from './area';
export { type Notification, notify, notifyOperators } from './notify';
export { withdraw } from './withdrawal';
