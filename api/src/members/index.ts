export {
  addMember,
  findLocalMember,
  keepFirstPhone,
  lockLocalMember,
  lockMember,
  markVerified,
  readMember,
  roleFacts,
  updateMember,
} from './accounts';
export { membersArea } from './area';
export { type Notification, notify, notifyOperators } from './notify';
export { MESSAGE_QUEUE } from './phone/outbox';
export { SOLAPI_STAND_IN, SOLAPI_STAND_IN_PATH } from './phone/solapi-settings';
export { type PhoneMessage, type TemplateName, fillTemplate } from './phone/templates';
export { withdraw } from './withdrawal';
