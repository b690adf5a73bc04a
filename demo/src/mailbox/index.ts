export { mailboxArea } from './area';
export { openMailbox } from './open-mailbox';
export { startSmtpSink } from './smtp-sink';
